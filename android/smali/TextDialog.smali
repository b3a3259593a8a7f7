# Asks for one line of text. However the dialog closes, it answers once, when it is dismissed.

.class final Lapp/voxpad/TextDialog;
.super Ljava/lang/Object;
.source "TextDialog.smali"
.implements Landroid/content/DialogInterface$OnClickListener;
.implements Landroid/content/DialogInterface$OnDismissListener;
.implements Landroid/widget/TextView$OnEditorActionListener;

.field private final activity:Lapp/voxpad/MainActivity;
.field private input:Landroid/widget/EditText;
.field private dialog:Landroid/app/AlertDialog;
# Null until the text is accepted.
.field private answer:Ljava/lang/String;

.method constructor <init>(Lapp/voxpad/MainActivity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lapp/voxpad/TextDialog;->activity:Lapp/voxpad/MainActivity;
    return-void
.end method

.method show(Ljava/lang/String;Ljava/lang/String;)V
    .locals 3
    .param p1, "title"
    .param p2, "initial"
    iget-object v1, p0, Lapp/voxpad/TextDialog;->activity:Lapp/voxpad/MainActivity;
    new-instance v0, Landroid/app/AlertDialog$Builder;
    invoke-direct {v0, v1}, Landroid/app/AlertDialog$Builder;-><init>(Landroid/content/Context;)V
    invoke-virtual {v0, p1}, Landroid/app/AlertDialog$Builder;->setTitle(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;
    const v1, 0x104000a # android.R.string.ok
    invoke-virtual {v0, v1, p0}, Landroid/app/AlertDialog$Builder;->setPositiveButton(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;
    const v1, 0x1040000 # android.R.string.cancel
    const/4 v2, 0
    invoke-virtual {v0, v1, v2}, Landroid/app/AlertDialog$Builder;->setNegativeButton(ILandroid/content/DialogInterface$OnClickListener;)Landroid/app/AlertDialog$Builder;
    invoke-virtual {v0, p0}, Landroid/app/AlertDialog$Builder;->setOnDismissListener(Landroid/content/DialogInterface$OnDismissListener;)Landroid/app/AlertDialog$Builder;

    invoke-virtual {v0}, Landroid/app/AlertDialog$Builder;->getContext()Landroid/content/Context;
    move-result-object v1
    invoke-direct {p0, v1, p2}, Lapp/voxpad/TextDialog;->makeInput(Landroid/content/Context;Ljava/lang/String;)Landroid/view/View;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/app/AlertDialog$Builder;->setView(Landroid/view/View;)Landroid/app/AlertDialog$Builder;

    invoke-virtual {v0}, Landroid/app/AlertDialog$Builder;->create()Landroid/app/AlertDialog;
    move-result-object v0
    iput-object v0, p0, Lapp/voxpad/TextDialog;->dialog:Landroid/app/AlertDialog;
    invoke-virtual {v0}, Landroid/app/Dialog;->getWindow()Landroid/view/Window;
    move-result-object v1
    const/4 v2, 5 # SOFT_INPUT_STATE_ALWAYS_VISIBLE
    invoke-virtual {v1, v2}, Landroid/view/Window;->setSoftInputMode(I)V
    invoke-virtual {v0}, Landroid/app/Dialog;->show()V

    iget-object v0, p0, Lapp/voxpad/TextDialog;->input:Landroid/widget/EditText;
    invoke-virtual {v0}, Landroid/view/View;->requestFocus()Z
    return-void
.end method

# The field, inside a frame that lines it up with the title.
.method private makeInput(Landroid/content/Context;Ljava/lang/String;)Landroid/view/View;
    .locals 4
    new-instance v0, Landroid/widget/EditText;
    invoke-direct {v0, p1}, Landroid/widget/EditText;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lapp/voxpad/TextDialog;->input:Landroid/widget/EditText;
    invoke-virtual {v0}, Landroid/widget/TextView;->setSingleLine()V
    const v1, 0x2000006 # IME_FLAG_NO_FULLSCREEN | IME_ACTION_DONE
    invoke-virtual {v0, v1}, Landroid/widget/TextView;->setImeOptions(I)V
    invoke-virtual {v0, p2}, Landroid/widget/TextView;->setText(Ljava/lang/CharSequence;)V
    const/4 v1, 1
    invoke-virtual {v0, v1}, Landroid/widget/TextView;->setSelectAllOnFocus(Z)V
    invoke-virtual {v0, p0}, Landroid/widget/TextView;->setOnEditorActionListener(Landroid/widget/TextView$OnEditorActionListener;)V

    invoke-virtual {p1}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v1
    invoke-virtual {v1}, Landroid/content/res/Resources;->getDisplayMetrics()Landroid/util/DisplayMetrics;
    move-result-object v1
    iget v1, v1, Landroid/util/DisplayMetrics;->densityDpi:I
    div-int/lit8 v1, v1, 8 # an eighth of an inch: 20 dp
    const/4 v2, 0
    new-instance v3, Landroid/widget/FrameLayout;
    invoke-direct {v3, p1}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    invoke-virtual {v3, v1, v2, v1, v2}, Landroid/view/View;->setPadding(IIII)V
    invoke-virtual {v3, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V
    return-object v3
.end method

.method private accept()V
    .locals 1
    iget-object v0, p0, Lapp/voxpad/TextDialog;->input:Landroid/widget/EditText;
    invoke-virtual {v0}, Landroid/widget/TextView;->getText()Ljava/lang/CharSequence;
    move-result-object v0
    invoke-interface {v0}, Ljava/lang/CharSequence;->toString()Ljava/lang/String;
    move-result-object v0
    iput-object v0, p0, Lapp/voxpad/TextDialog;->answer:Ljava/lang/String;
    return-void
.end method

# The OK button. The dialog then dismisses itself.
.method public onClick(Landroid/content/DialogInterface;I)V
    .locals 0
    invoke-direct {p0}, Lapp/voxpad/TextDialog;->accept()V
    return-void
.end method

# Done or Enter on the keyboard.
.method public onEditorAction(Landroid/widget/TextView;ILandroid/view/KeyEvent;)Z
    .locals 1
    invoke-direct {p0}, Lapp/voxpad/TextDialog;->accept()V
    iget-object v0, p0, Lapp/voxpad/TextDialog;->dialog:Landroid/app/AlertDialog;
    invoke-virtual {v0}, Landroid/app/Dialog;->dismiss()V
    const/4 v0, 1
    return v0
.end method

.method public onDismiss(Landroid/content/DialogInterface;)V
    .locals 2
    iget-object v0, p0, Lapp/voxpad/TextDialog;->activity:Lapp/voxpad/MainActivity;
    iget-object v1, p0, Lapp/voxpad/TextDialog;->answer:Ljava/lang/String;
    invoke-virtual {v0, v1}, Lapp/voxpad/MainActivity;->textDialogClosed(Ljava/lang/String;)V
    return-void
.end method
