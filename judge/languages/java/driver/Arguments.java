package knightschool;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Turns a value of a signature's type, such as "int[][]", into what a parameter declares. */
final class Arguments {
    /** The usual spelling comes first. */
    private static final Map<String, List<Class<?>>> SPELLINGS = Map.of(
            "int", List.of(int.class, Integer.class, long.class, Long.class, double.class),
            "long", List.of(long.class, Long.class),
            "float", List.of(double.class, Double.class, float.class, Float.class),
            "bool", List.of(boolean.class, Boolean.class),
            "char", List.of(char.class, Character.class, String.class),
            "encoded", List.of(String.class, CharSequence.class, char[].class),
            "string", List.of(
                    String.class, CharSequence.class, char[].class, char.class, Character.class));

    private Arguments() {}

    static boolean isUsual(String type, Class<?> declared) {
        if (type.endsWith("[]")) {
            return !declared.isArray() || isUsual(element(type), declared.getComponentType());
        }
        return Nodes.isKind(type) || SPELLINGS.get(type).get(0) == declared;
    }

    static boolean fits(String type, Type declared) {
        Class<?> raw = raw(declared);
        if (Nodes.isKind(type)) {
            return Nodes.of(type, raw) != null;
        }
        if (!type.endsWith("[]")) {
            return raw == Object.class || SPELLINGS.get(type).contains(raw);
        }
        boolean list =
                raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class);
        return (list || raw.isArray()) && fits(element(type), element(declared));
    }

    /** Those of the innermost type, or null if it is no node. */
    static Nodes nodes(String type, Type declared) {
        if (type.endsWith("[]")) {
            return nodes(element(type), element(declared));
        }
        return Nodes.isKind(type) ? Nodes.of(type, raw(declared)) : null;
    }

    /** Any nodes that it makes are added to `made`. */
    static Object convert(Object value, String type, Type declared, Nodes nodes, List<Object> made)
            throws ReflectiveOperationException {
        Class<?> raw = raw(declared);
        if (value == null) {
            return null;
        }
        if (nodes != null && Nodes.isKind(type)) {
            List<Object> fresh = nodes.build((List<?>) value);
            made.addAll(fresh);
            return fresh.isEmpty() ? null : fresh.get(0);
        }
        if (!(value instanceof List<?> items)) {
            return scalar(value, raw == Object.class ? SPELLINGS.get(type).get(0) : raw);
        }
        String itemType = element(type);
        Type itemDeclared = element(declared);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, convert(items.get(i), itemType, itemDeclared, nodes, made));
            }
            return array;
        }
        List<Object> list =
                raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        for (Object item : items) {
            list.add(convert(item, itemType, itemDeclared, nodes, made));
        }
        return list;
    }

    private static Object scalar(Object value, Class<?> raw) {
        if (raw == int.class || raw == Integer.class) {
            return Math.toIntExact((Long) value);
        } else if (raw == double.class || raw == Double.class) {
            return ((Number) value).doubleValue();
        } else if (raw == float.class || raw == Float.class) {
            return ((Number) value).floatValue();
        } else if (raw == char[].class) {
            return ((String) value).toCharArray();
        } else if (raw == char.class || raw == Character.class) {
            if (((String) value).length() != 1) {
                String problem = "A char cannot hold " + Json.write(value) + ". Use String.";
                throw new Faults.Unusable(problem, null);
            }
            return ((String) value).charAt(0);
        }
        return value;
    }

    static String element(String type) {
        return type.substring(0, type.length() - "[]".length());
    }

    private static Type element(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            return item instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : item;
        } else if (declared instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return raw(declared).isArray() ? raw(declared).getComponentType() : Object.class;
    }

    private static Class<?> raw(Type declared) {
        if (declared instanceof Class<?> plain) {
            return plain;
        } else if (declared instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        } else if (declared instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return Object.class;
    }
}
