package phone;

import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.provider.DocumentsContract;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A provider's folder, as the folder picker grants it. The fields make it misbehave. */
public final class Tree {
    /** When each file was last written. */
    public static final long TIME = 1_700_000_000_000L;

    private static final String ID = "primary:games/id", FOLDER = "vnd.android.document/directory";
    private static volatile Tree only;

    public final Uri uri = Uri.parse("content://documents/tree/" + Uri.encode(ID));
    public final List<String> folders = new CopyOnWriteArrayList<>();
    public final BlockingQueue<Document> deleted = new LinkedBlockingQueue<>();
    public volatile List<String> columns = List.of("last_modified", "_size", "mime_type", "_display_name", "document_id");
    public volatile Map<String, Object> extras = Map.of();
    public volatile boolean offersLastingAccess = true, readOnly, revoked, gone, listsEvenIfGone;
    /** Whether it gives a file that has the name already, in any case, in place of a new one. */
    public volatile boolean reusesFiles;
    public volatile int lastingAccess;
    /** Each may throw or wait. With a null name, no document is made. */
    public volatile Runnable beforeListing = () -> {};
    public volatile UnaryOperator<String> naming = name -> name;
    public volatile Function<String[], MatrixCursor> cursors = MatrixCursor::new;

    private final Uri root = DocumentsContract.buildDocumentUriUsingTree(uri, ID);
    private final Uri children = DocumentsContract.buildChildDocumentsUriUsingTree(uri, ID);
    private final List<Document> files = new CopyOnWriteArrayList<>();
    private final String name;

    public Tree(String name) {
        this.name = name;
        only = this;
    }

    /** The tree whose grant covers `uri`, or null. */
    public static Tree holding(Uri uri) {
        if (only == null || !uri.toString().startsWith(only.uri.toString())) return null;
        Document.requireOtherThread();
        if (only.revoked) throw new SecurityException("Permission Denial");
        return only;
    }

    public Intent asResult() {
        return new Intent(null).setData(uri);
    }

    /** Its id says nothing of its name, as on a cloud drive. */
    public Document add(String name, String text) {
        String id = "id " + files.size();
        var file = new Document(name, text, DocumentsContract.buildDocumentUriUsingTree(uri, id), id) {
            @Override
            public Cursor query() {
                MatrixCursor cursor = new MatrixCursor(columns.toArray(String[]::new));
                addRow(cursor, this);
                return cursor;
            }

            @Override
            public void delete() {
                if (readOnly) throw new UnsupportedOperationException("Delete not supported");
                vanish();
                deleted.add(this);
            }
        };
        if (readOnly) file.modes = List.of("r");
        files.add(file);
        return file;
    }

    public Map<String, String> contents() {
        return files.stream().filter(Document::exists).collect(Collectors.toMap(file -> file.name, Document::text));
    }

    public boolean isFolder(Uri address) {
        return address.equals(root) || address.equals(children);
    }

    public void keepAccess(Uri address, int flags) {
        if (!offersLastingAccess || !address.equals(uri)) throw new SecurityException("No persistable grant");
        lastingAccess |= flags;
    }

    public Cursor query(Uri address) {
        if (address.equals(children)) beforeListing.run();
        if (gone && !(listsEvenIfGone && address.equals(children))) return null;
        MatrixCursor cursor = cursors.apply(columns.toArray(String[]::new));
        if (address.equals(root)) {
            cursor.newRow().add("document_id", ID).add("_display_name", name).add("mime_type", FOLDER);
        } else if (!gone) {
            cursor.getExtras().values.putAll(extras);
            for (String folder : folders) {
                cursor.newRow().add("document_id", folder).add("_display_name", folder).add("mime_type", FOLDER);
            }
            files.stream().filter(Document::exists).forEach(file -> addRow(cursor, file));
        }
        return cursor;
    }

    public Uri create(Uri parent, String type, String wish) throws FileNotFoundException {
        if (!parent.equals(root) || gone) throw new FileNotFoundException("No such folder");
        if (readOnly) throw new UnsupportedOperationException("Create not supported");
        for (Document file : files) {
            if (reusesFiles && file.name.equalsIgnoreCase(wish)) return file.uri;
        }
        // A provider adds the extension of a type that it knows.
        String given = naming.apply(type.equals("application/octet-stream") ? wish : wish + ".txt");
        return given == null ? null : add(given, "").uri;
    }

    private static void addRow(MatrixCursor cursor, Document file) {
        cursor.newRow().add("document_id", file.uri.getLastPathSegment()).add("_display_name", file.name)
                .add("mime_type", "application/octet-stream").add("_size", file.path.toFile().length())
                .add("last_modified", TIME);
    }
}
