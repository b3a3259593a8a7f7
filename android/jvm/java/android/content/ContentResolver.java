package android.content;

import android.content.res.AssetFileDescriptor;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import java.io.FileNotFoundException;
import java.io.IOException;
import phone.Document;
import phone.Tree;

public class ContentResolver {
    public final Cursor query(Uri uri, String[] columns, Bundle arguments, CancellationSignal signal) {
        Tree tree = Tree.holding(uri);
        if (tree != null && tree.isFolder(uri)) return tree.query(uri);
        Document document = Document.at(uri);
        return document == null ? null : document.query();
    }

    public final AssetFileDescriptor openAssetFileDescriptor(Uri uri, String mode) throws IOException {
        Document document = Document.at(uri);
        if (document == null) throw new FileNotFoundException("No such document");
        return document.open(mode);
    }

    public void takePersistableUriPermission(Uri uri, int flags) {
        Tree tree = Tree.holding(uri);
        if (tree != null) {
            tree.keepAccess(uri, flags);
            return;
        }
        Document document = Document.at(uri);
        if (!document.offersLastingAccess) throw new SecurityException("No persistable grant");
        document.lastingAccess |= flags;
    }
}
