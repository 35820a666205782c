package android.os;

import rig.Rig;

public final class LocaleList {
    public static LocaleList getDefault() {
        return new LocaleList();
    }

    public String toLanguageTags() {
        return Rig.get("languages");
    }
}
