# The back gesture on Android 16 and later. A class of its own, because older versions lack the
# interface and must never load it.

.class final Lapp/voxpad/BackCallback;
.super Ljava/lang/Object;
.source "BackCallback.smali"
.implements Landroid/window/OnBackInvokedCallback;

.field private final activity:Lapp/voxpad/MainActivity;

.method private constructor <init>(Lapp/voxpad/MainActivity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lapp/voxpad/BackCallback;->activity:Lapp/voxpad/MainActivity;
    return-void
.end method

.method static register(Lapp/voxpad/MainActivity;)V
    .locals 3
    invoke-virtual {p0}, Landroid/app/Activity;->getOnBackInvokedDispatcher()Landroid/window/OnBackInvokedDispatcher;
    move-result-object v0
    const/4 v1, 0 # PRIORITY_DEFAULT
    new-instance v2, Lapp/voxpad/BackCallback;
    invoke-direct {v2, p0}, Lapp/voxpad/BackCallback;-><init>(Lapp/voxpad/MainActivity;)V
    invoke-interface {v0, v1, v2}, Landroid/window/OnBackInvokedDispatcher;->registerOnBackInvokedCallback(ILandroid/window/OnBackInvokedCallback;)V
    return-void
.end method

.method public onBackInvoked()V
    .locals 1
    iget-object v0, p0, Lapp/voxpad/BackCallback;->activity:Lapp/voxpad/MainActivity;
    invoke-virtual {v0}, Lapp/voxpad/MainActivity;->backInvoked()V
    return-void
.end method
