package android.view;

import rig.Rig;

/** A device is connected while the property "vendor.ID" holds a number. */
public final class InputDevice {
    private final int vendor;

    private InputDevice(int vendor) {
        this.vendor = vendor;
    }

    /** Null for a device that has gone, whose events may still be in the queue. */
    public static InputDevice getDevice(int id) {
        String vendor = Rig.get("vendor." + id);
        return vendor.isEmpty() ? null : new InputDevice(Integer.parseInt(vendor));
    }

    public int getVendorId() {
        return vendor;
    }

    public KeyCharacterMap getKeyCharacterMap() {
        return new KeyCharacterMap();
    }
}
