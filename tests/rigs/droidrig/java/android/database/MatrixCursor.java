package android.database;

import java.util.LinkedHashMap;
import java.util.Map;

/** It holds one row. */
public class MatrixCursor implements Cursor {
    public class RowBuilder {
        public RowBuilder add(String column, Object value) {
            row.replace(column, value);
            return this;
        }
    }

    private final Map<String, Object> row = new LinkedHashMap<>();

    public MatrixCursor(String[] columns) {
        for (String column : columns) {
            row.put(column, null);
        }
    }

    public RowBuilder newRow() {
        return new RowBuilder();
    }

    /** For the rig to read. */
    @Override
    public String toString() {
        return row.values().toString();
    }
}
