package android.database;

import android.os.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import phone.Phone;

public class MatrixCursor implements Cursor {
    private final List<String> columns;
    private final List<Object[]> rows = new ArrayList<>();
    private final Bundle extras = new Bundle();
    private int position = -1;

    public MatrixCursor(String[] columns) {
        this.columns = List.of(columns);
        Phone.unclosed.add(this);
    }

    public RowBuilder newRow() {
        rows.add(new Object[columns.size()]);
        return new RowBuilder();
    }

    @Override
    public boolean moveToFirst() {
        return moveToPosition(0);
    }

    @Override
    public boolean moveToPosition(int position) {
        this.position = position;
        return position < rows.size();
    }

    @Override
    public int getCount() {
        return rows.size();
    }

    @Override
    public Bundle getExtras() {
        return extras;
    }

    @Override
    public int getColumnIndex(String name) {
        return columns.indexOf(name);
    }

    @Override
    public int getColumnIndexOrThrow(String name) {
        if (!columns.contains(name)) throw new IllegalArgumentException("no column " + name);
        return columns.indexOf(name);
    }

    @Override
    public String getString(int column) {
        return Objects.toString(rows.get(position)[column], null);
    }

    @Override
    public void close() {
        Phone.unclosed.remove(this);
    }

    public class RowBuilder {
        /** A value for a column that the cursor lacks is ignored. */
        public RowBuilder add(String column, Object value) {
            if (columns.contains(column)) rows.get(rows.size() - 1)[columns.indexOf(column)] = value;
            return this;
        }
    }
}
