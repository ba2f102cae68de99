package knightschool;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Builds and writes the nodes of one class, which may be the solution's own. Nothing here recurses,
 * since a list or a tree may be as deep as it is large.
 */
final class Nodes {
    private static final Map<String, List<String>> LINKS = Map.of(
            "ListNode", List.of("next"),
            "TreeNode", List.of("left", "right"),
            "member", List.of("left", "right"),
            "Node", List.of("neighbors"));

    private final String kind;
    private final Field val;
    private final List<Field> links = new ArrayList<>();
    private Constructor<?> constructor;
    private Object[] blanks;

    private Nodes(String kind, Class<?> type) throws NoSuchFieldException {
        this.kind = kind;
        val = field(type, "val");
        for (String name : LINKS.get(kind)) {
            links.add(field(type, name));
        }
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (constructor == null || each.getParameterCount() < blanks.length) {
                constructor = each;
                blanks = new Object[each.getParameterCount()];
            }
        }
        for (int i = 0; i < blanks.length; i++) {
            blanks[i] = Array.get(Array.newInstance(constructor.getParameterTypes()[i], 1), 0);
        }
        constructor.setAccessible(true);
    }

    static boolean isKind(String type) {
        return LINKS.containsKey(type);
    }

    /** Null if the class lacks the fields of this kind of node. */
    static Nodes of(String kind, Class<?> type) {
        try {
            return new Nodes(kind, type);
        } catch (NoSuchFieldException missing) {
            return null;
        }
    }

    /** Every node that it made. The first is the argument. */
    List<Object> build(List<?> written) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        for (int slot = 0; slot < written.size(); slot++) {
            Object item = written.get(slot);
            if (item == null) {
                continue;
            }
            Object node = constructor.newInstance(blanks);
            val.set(node, item instanceof Long value ? value.intValue() : slot + 1);
            if (slot > 0 && !kind.equals("Node")) {
                int width = links.size();
                links.get((slot - 1) % width).set(nodes.get((slot - 1) / width), node);
            }
            nodes.add(node);
        }
        for (int i = 0; i < nodes.size() && kind.equals("Node"); i++) {
            List<Object> neighbors = new ArrayList<>();
            for (Object other : (List<?>) written.get(i)) {
                neighbors.add(nodes.get(((Long) other).intValue() - 1));
            }
            links.get(0).set(nodes.get(i), neighbors);
        }
        return nodes;
    }

    Object find(List<Object> nodes, long value) throws IllegalAccessException {
        for (Object node : nodes) {
            if (value(node) == value) {
                return node;
            }
        }
        return null;
    }

    void loop(List<Object> nodes, int index) throws IllegalAccessException {
        links.get(0).set(nodes.get(nodes.size() - 1), nodes.get(index));
    }

    /** The answer as it is written. `given` are the nodes that the solution was given. */
    Object write(Object first, List<Object> given) throws IllegalAccessException {
        return switch (kind) {
            case "ListNode" -> writeList(first);
            case "TreeNode" -> writeTree(first);
            case "Node" -> first == null ? List.of() : writeGraph(first, given);
            default -> first == null ? null : val.get(first);
        };
    }

    private List<Object> writeList(Object node) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        Map<Object, Integer> places = new IdentityHashMap<>();
        for (; node != null; node = links.get(0).get(node)) {
            Integer earlier = places.put(node, values.size());
            if (earlier != null) {
                throw new Json.Unfit("a list that loops: the node at index " + (values.size() - 1)
                        + " points back to the node at index " + earlier);
            }
            values.add(val.get(node));
        }
        return values;
    }

    private List<Object> writeTree(Object root) throws IllegalAccessException {
        List<Object> slots = new ArrayList<>(Collections.singleton(root));
        Set<Object> seen = identities(List.of());
        int end = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            Object node = slots.get(slot);
            if (node != null) {
                if (!seen.add(node)) {
                    throw new Json.Unfit(
                            "a tree in which one node (value " + value(node) + ") is reached twice");
                }
                slots.set(slot, val.get(node));
                slots.add(links.get(0).get(node));
                slots.add(links.get(1).get(node));
                end = slot + 1;
            }
        }
        return slots.subList(0, end);
    }

    private List<Object> writeGraph(Object first, List<Object> given) throws IllegalAccessException {
        List<Object> order = new ArrayList<>(List.of(first));
        Set<Object> originals = identities(given);
        Set<Object> seen = identities(order);
        Map<Long, Object> rows = new TreeMap<>();
        for (int i = 0; i < order.size(); i++) {
            Object node = order.get(i);
            if (node == null) {
                throw new Json.Unfit("a graph with a null neighbour");
            }
            if (originals.contains(node)) {
                throw new Json.Unfit(
                        "a graph that holds an original node (value " + value(node) + ")");
            }
            if (!(links.get(0).get(node) instanceof Collection<?> neighbors)) {
                throw new Json.Unfit(
                        "a graph with a node that lacks a value or a list of neighbours");
            }
            List<Object> row = new ArrayList<>();
            if (rows.put(value(node), row) != null) {
                throw new Json.Unfit("a graph with two nodes of value " + value(node));
            }
            for (Object other : neighbors) {
                row.add(other == null ? null : val.get(other));
                if (seen.add(other)) {
                    order.add(other);
                }
            }
        }
        if (value(first) != 1) {
            throw new Json.Unfit("node " + value(first) + " in place of the copy of node 1");
        }
        for (long value = 1; value <= rows.size(); value++) {
            if (!rows.containsKey(value)) {
                throw new Json.Unfit(
                        "a graph in which no node of value " + value + " can be reached");
            }
        }
        return new ArrayList<>(rows.values());
    }

    private long value(Object node) throws IllegalAccessException {
        return ((Number) val.get(node)).longValue();
    }

    private static Set<Object> identities(List<Object> nodes) {
        Set<Object> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.addAll(nodes);
        return set;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
