package knightschool;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** One of the solution's methods, or its constructor, with the way to its arguments and answer. */
final class Call {
    /** As in the outline of wire.py, with -1 for null. A `cycle` is among the `types`. */
    record Wanted(
            String name, List<?> types, List<?> within, int changes, String returns, String header) {
        static Wanted of(Object fields) {
            List<?> list = (List<?>) fields;
            return new Wanted((String) list.get(0), (List<?>) list.get(1), (List<?>) list.get(2),
                    ((Long) list.get(3)).intValue(), (String) list.get(4), (String) list.get(5));
        }

        List<String> passed() {
            List<String> passed = new ArrayList<>();
            for (Object type : types) {
                if (!type.equals("cycle")) {
                    passed.add((String) type);
                }
            }
            return passed;
        }
    }

    private final Wanted wanted;
    private final Executable target;
    /** For each of the wanted types: what the solution declares, its place there, and its nodes. */
    private final Type[] declared;
    private final int[] places;
    private final Nodes[] nodes;
    private final String answerType;
    private final Nodes answerNodes;

    Call(Wanted wanted, Executable target) {
        this.wanted = wanted;
        this.target = target;
        target.setAccessible(true);
        int count = wanted.types.size();
        declared = new Type[count];
        places = new int[count];
        nodes = new Nodes[count];
        Type[] all = target.getGenericParameterTypes();
        // An inner class's constructor takes the outer instance as a hidden first parameter.
        int place = target.getParameterCount() - wanted.passed().size();
        for (int i = 0; i < count; i++) {
            if (!type(i).equals("cycle")) {
                declared[i] = all[all.length - target.getParameterCount() + place];
                nodes[i] = Arguments.nodes(type(i), declared[i]);
                places[i] = place++;
            }
        }
        boolean inPlace = wanted.changes >= 0;
        answerType = inPlace ? type(wanted.changes) : wanted.returns;
        answerNodes = inPlace ? nodes[wanted.changes]
                : target instanceof Method method
                        ? Arguments.nodes(answerType, method.getGenericReturnType()) : null;
    }

    /** The method of this name that fits best. */
    static Call choose(Class<?> owner, Wanted wanted) {
        String name = wanted.name;
        List<Method> methods = methods(owner);
        Method best = null;
        String problem = null;
        for (Method method : methods) {
            if (method.getName().equals(name)) {
                String misfit = misfit(method, wanted);
                if (misfit != null) {
                    problem = misfit;
                } else if (best == null || rank(method, wanted) > rank(best, wanted)) {
                    best = method;
                }
            }
        }
        if (best != null) {
            return new Call(wanted, best);
        }
        if (problem != null) {
            throw new Faults.Unusable(name + problem + " Start it with: " + wanted.header, name);
        }
        String simple = owner.getSimpleName();
        problem = needed(simple, name) + ", but class " + simple + " has no method named " + name;
        for (Method method : methods) {
            if (misfit(method, wanted) == null
                    && (best == null || rank(method, wanted) > rank(best, wanted))) {
                best = method;
            }
        }
        if (best == null) {
            throw new Faults.Unusable(problem + ". Add: " + wanted.header, simple);
        }
        String advice = ". Did you mean to give " + best.getName() + " that name?";
        throw new Faults.Unusable(problem + advice, best.getName());
    }

    boolean isStatic() {
        return Modifier.isStatic(target.getModifiers());
    }

    /** The answer, or a constructor's new object. For that, `instance` is the outer one or null. */
    Object with(Object instance, List<?> values) throws ReflectiveOperationException {
        Object[] args = new Object[target.getParameterCount()];
        List<List<Object>> made = new ArrayList<>();
        List<Object> given = new ArrayList<>();
        for (int i = 0; i < declared.length; i++) {
            made.add(new ArrayList<>());
            if (owner(i) < 0) {
                args[places[i]] =
                        Arguments.convert(values.get(i), type(i), declared[i], nodes[i], made.get(i));
                given.addAll(made.get(i));
            }
        }
        for (int i = 0; i < declared.length; i++) {
            int owner = owner(i);
            if (type(i).equals("member")) {
                args[places[i]] = nodes[owner].find(made.get(owner), (Long) values.get(i));
            } else if (owner >= 0 && (Long) values.get(i) >= 0) {
                nodes[owner].loop(made.get(owner), ((Long) values.get(i)).intValue());
            }
        }
        if (target instanceof Constructor<?> constructor) {
            if (instance != null) {
                args[0] = instance;
            }
            return constructor.newInstance(args);
        }
        Object result = ((Method) target).invoke(instance, args);
        return written(wanted.changes < 0 ? result : args[places[wanted.changes]], answerType, given);
    }

    private Object written(Object result, String type, List<Object> given)
            throws IllegalAccessException {
        if (answerNodes == null) {
            boolean text = type.equals("string") || type.equals("encoded");
            return type.equals("void") ? null
                    : text && result instanceof char[] letters ? new String(letters) : result;
        }
        if (!type.endsWith("[]")) {
            return answerNodes.write(result, given);
        }
        if (result == null) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        for (Object item : result instanceof Collection<?> c ? c.toArray() : (Object[]) result) {
            items.add(written(item, Arguments.element(type), given));
        }
        return items;
    }

    private String type(int position) {
        return (String) wanted.types.get(position);
    }

    private int owner(int position) {
        return ((Long) wanted.within.get(position)).intValue();
    }

    /** Null if it takes the wanted parameters, after so many hidden ones. */
    static String misfit(Executable target, Wanted wanted, int hidden) {
        List<String> types = wanted.passed();
        if (target.getParameterCount() != hidden + types.size()) {
            return " has the wrong number of parameters. The judge passes " + types.size() + ".";
        }
        Type[] declared = target.getGenericParameterTypes();
        for (int i = 0; i < types.size(); i++) {
            if (!Arguments.fits(types.get(i), declared[declared.length - types.size() + i])) {
                return " has the wrong type for parameter " + (i + 1) + ".";
            }
        }
        return null;
    }

    private static String misfit(Method method, Wanted wanted) {
        String misfit = misfit(method, wanted, 0);
        if (misfit != null || wanted.returns.equals("void")) {
            return misfit;
        }
        if (method.getReturnType() == void.class) {
            return " is void, but must return the answer instead of printing it.";
        }
        boolean nodes = Nodes.isKind(wanted.returns.replace("[]", ""));
        boolean fits = !nodes || Arguments.fits(wanted.returns, method.getGenericReturnType());
        return fits ? null : " returns the wrong type.";
    }

    /** Among overloads, the public one is the entry point, and then the one typed as asked. */
    private static int rank(Method method, Wanted wanted) {
        List<String> types = wanted.passed();
        int rank = Modifier.isPublic(method.getModifiers()) ? types.size() + 1 : 0;
        for (int i = 0; i < types.size(); i++) {
            rank += Arguments.isUsual(types.get(i), method.getParameterTypes()[i]) ? 1 : 0;
        }
        return rank;
    }

    static List<Method> methods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (; type != null && type != Object.class; type = type.getSuperclass()) {
            methods.addAll(Arrays.asList(type.getDeclaredMethods()));
        }
        methods.removeIf(Method::isSynthetic);
        return methods;
    }

    static String needed(String owner, String method) {
        return "The judge calls new " + owner + "()." + method + "(...)";
    }
}
