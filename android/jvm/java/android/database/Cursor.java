package android.database;

import android.os.Bundle;

public interface Cursor {
    boolean moveToFirst();

    boolean moveToPosition(int position);

    int getCount();

    Bundle getExtras();

    int getColumnIndex(String name);

    int getColumnIndexOrThrow(String name);

    String getString(int column);

    void close();
}
