# Android asks this whether the window describes itself. The body is in talkback.rs.
.class public final Lorg/twenty48/game/ReaderDelegate;
.super Landroid/view/View$AccessibilityDelegate;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/view/View$AccessibilityDelegate;-><init>()V
    return-void
.end method

.method public native getAccessibilityNodeProvider(Landroid/view/View;)Landroid/view/accessibility/AccessibilityNodeProvider;
.end method
