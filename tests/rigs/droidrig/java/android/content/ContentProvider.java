package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;

public abstract class ContentProvider {
    public final Context getContext() {
        return new Context();
    }

    public abstract boolean onCreate();

    public abstract String getType(Uri uri);

    public abstract Cursor query(Uri uri, String[] columns, String filter, String[] values,
                                 String order);

    public abstract Uri insert(Uri uri, ContentValues row);

    public abstract int update(Uri uri, ContentValues row, String filter, String[] values);

    public abstract int delete(Uri uri, String filter, String[] values);

    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        throw new FileNotFoundException("this provider has no files");
    }
}
