package android.os;

import java.io.File;
import java.io.FileNotFoundException;
import rig.Rig;

public final class ParcelFileDescriptor {
    private static final int MODE_READ_ONLY = 0x10000000;

    private final int descriptor;

    public ParcelFileDescriptor(int descriptor) {
        this.descriptor = descriptor;
    }

    public static ParcelFileDescriptor open(File file, int mode) throws FileNotFoundException {
        if (mode != MODE_READ_ONLY) {
            throw Rig.misuse("another app was let do more than read a file");
        }
        int descriptor = Rig.openFile(file.getPath(), false);
        if (descriptor < 0) {
            throw new FileNotFoundException("No such file or directory");
        }
        return new ParcelFileDescriptor(descriptor);
    }

    public int getFd() {
        return descriptor;
    }

    public void close() {
        if (!Rig.closeFile(descriptor)) {
            throw Rig.misuse("a descriptor that Java owns was closed by the app");
        }
        Rig.report("file closed");
    }
}
