package android.os;

import rig.Rig;

public final class ParcelFileDescriptor {
    private final int descriptor;

    public ParcelFileDescriptor(int descriptor) {
        this.descriptor = descriptor;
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
