package android.content;

import android.net.Uri;
import android.os.Looper;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import rig.Rig;

/** The address content://rig/PATH is that file, but for the two paths that fail in other ways. */
public final class ContentResolver {
    /** The mode "w" leaves a file's old end in place, as it does since Android 10. */
    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode)
        throws FileNotFoundException {
        if (Looper.myLooper() != null) {
            throw Rig.misuse("a file was opened on a thread that must not wait");
        }
        String path = uri.toString().replace("content://rig", "");
        if (path.equals("/forbidden")) {
            throw new SecurityException("Permission Denial: opening provider");
        }
        if (path.equals("/crashed")) {
            return null;
        }
        int descriptor = Rig.openFile(path, mode.equals("w"));
        if (descriptor < 0) {
            throw new FileNotFoundException("No such file or directory");
        }
        Rig.report("file opened " + mode);
        return new ParcelFileDescriptor(descriptor);
    }
}
