package android.os;

import java.util.HashMap;
import java.util.Map;

public class BaseBundle {
    public final Map<String, Object> values = new HashMap<>();

    public boolean getBoolean(String key) {
        return values.get(key) instanceof Boolean value && value;
    }

    public String getString(String key) {
        return values.get(key) instanceof String value ? value : null;
    }
}
