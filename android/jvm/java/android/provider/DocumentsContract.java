package android.provider;

import android.content.ContentResolver;
import android.net.Uri;
import java.io.FileNotFoundException;
import phone.Document;
import phone.Tree;

public final class DocumentsContract {
    public static String getTreeDocumentId(Uri uri) {
        if (!uri.getPath().startsWith("/tree/")) throw new IllegalArgumentException("Invalid URI: " + uri);
        return Uri.parse(treeOf(uri)).getLastPathSegment();
    }

    public static Uri buildDocumentUriUsingTree(Uri tree, String id) {
        return Uri.parse(treeOf(tree) + "/document/" + Uri.encode(id));
    }

    public static Uri buildChildDocumentsUriUsingTree(Uri tree, String id) {
        return Uri.parse(buildDocumentUriUsingTree(tree, id) + "/children");
    }

    public static Uri createDocument(ContentResolver resolver, Uri parent, String type, String name) throws FileNotFoundException {
        return Tree.holding(parent).create(parent, type, name);
    }

    public static boolean deleteDocument(ContentResolver resolver, Uri uri) throws FileNotFoundException {
        Document document = Document.at(uri);
        if (document == null) throw new FileNotFoundException("No such document");
        document.delete();
        return true;
    }

    private static String treeOf(Uri uri) {
        return uri.toString().replaceFirst("/document/.*", "");
    }
}
