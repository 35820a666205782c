# NativeActivity passes on neither of these calls. Their bodies are in intents.rs and picker.rs.
.class public final Lorg/twenty48/game/GameActivity;
.super Landroid/app/NativeActivity;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

.method protected native onNewIntent(Landroid/content/Intent;)V
.end method

.method protected native onActivityResult(IILandroid/content/Intent;)V
.end method
