package phone;

import android.content.Intent;
import android.content.res.AssetFileDescriptor;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** A document of a provider that hands over a file. The fields make it misbehave. */
public class Document {
    private static final Map<Uri, Document> ALL = new ConcurrentHashMap<>();

    public final Uri uri;
    public final Path path;
    public volatile List<String> modes = List.of("r", "w", "wt");
    public volatile boolean answersQueries = true, offersLastingAccess = true;
    /** Runs as it is opened, with the mode. It may throw or wait. */
    public volatile Consumer<String> beforeOpening = mode -> {};
    /** Its process dies as it opens, for which the resolver gives null. */
    public volatile boolean crashes;
    public volatile long start, declaredLength = AssetFileDescriptor.UNKNOWN_LENGTH;
    public volatile int lastingAccess;
    /** What each writer was given. */
    public final BlockingQueue<ParcelFileDescriptor> writers = new LinkedBlockingQueue<>();
    public final String name;

    public Document(String name, String text) {
        this(name, text, Uri.parse("content://documents/document/" + Uri.encode("primary:id/" + name + ".id")), name);
    }

    Document(String name, String text, Uri uri, String fileName) {
        this.name = name;
        this.uri = uri;
        path = Phone.folder("documents").resolve(fileName);
        set(text);
        ALL.put(uri, this);
    }

    public static Document at(Uri uri) {
        requireOtherThread();
        return ALL.get(uri);
    }

    static void requireOtherThread() {
        if (Phone.isMainThread()) {
            System.out.println("The main thread waited for a provider.");
        }
    }

    public final String text() {
        return Phone.get(() -> Files.readString(path));
    }

    public final void set(String text) {
        Phone.get(() -> Files.writeString(path, text));
    }

    public final void vanish() {
        ALL.remove(uri);
    }

    /** As the app asks for it. */
    public void delete() {
        vanish();
    }

    public final boolean exists() {
        return ALL.containsKey(uri);
    }

    public final Intent asResult() {
        return new Intent(null).setData(uri);
    }

    public Cursor query() {
        if (!answersQueries) throw new UnsupportedOperationException();
        var cursor = new MatrixCursor(new String[] {"_size", "_display_name"});
        cursor.newRow().add("_display_name", name).add("_size", path.toFile().length());
        return cursor;
    }

    public final AssetFileDescriptor open(String mode) throws IOException {
        beforeOpening.accept(mode);
        if (crashes) return null;
        if (!modes.contains(mode)) throw new FileNotFoundException("Unsupported mode: " + mode);
        ParcelFileDescriptor descriptor = mode.equals("r") ? openToRead() : openToWrite(mode.equals("wt"));
        if (!mode.equals("r")) writers.add(descriptor);
        return new AssetFileDescriptor(descriptor, start, declaredLength);
    }

    ParcelFileDescriptor openToRead() throws IOException {
        return ParcelFileDescriptor.open(path.toFile(), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    ParcelFileDescriptor openToWrite(boolean truncate) throws IOException {
        int mode = ParcelFileDescriptor.MODE_WRITE_ONLY | (truncate ? ParcelFileDescriptor.MODE_TRUNCATE : 0);
        return ParcelFileDescriptor.open(path.toFile(), mode);
    }
}
