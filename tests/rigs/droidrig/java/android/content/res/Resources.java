package android.content.res;

import rig.Rig;

public class Resources {
    public Configuration getConfiguration() {
        Configuration configuration = new Configuration();
        configuration.fontScale = Float.parseFloat(Rig.get("font-scale"));
        return configuration;
    }
}
