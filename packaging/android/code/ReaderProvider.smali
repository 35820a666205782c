# A screen reader's questions and presses come here. The bodies are in talkback.rs.
.class public final Lorg/twenty48/game/ReaderProvider;
.super Landroid/view/accessibility/AccessibilityNodeProvider;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/view/accessibility/AccessibilityNodeProvider;-><init>()V
    return-void
.end method

.method public native createAccessibilityNodeInfo(I)Landroid/view/accessibility/AccessibilityNodeInfo;
.end method

.method public native findFocus(I)Landroid/view/accessibility/AccessibilityNodeInfo;
.end method

.method public native performAction(IILandroid/os/Bundle;)Z
.end method
