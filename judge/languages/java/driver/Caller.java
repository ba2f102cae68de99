package knightschool;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Finds the solution's class, and makes a case's calls. `outline` is [scripted, new, methods]. */
final class Caller {
    private static final Call.Wanted PLAIN =
            new Call.Wanted("", List.of(), List.of(), -1, "void", "");

    private final boolean scripted;
    /** Of the classes around an inner one, outermost first, and then of the class itself. */
    private final List<Call> constructors = new ArrayList<>();
    private final Map<String, Call> methods = new HashMap<>();

    Caller(Class<?> solution, List<?> outline) {
        scripted = (Boolean) outline.get(0);
        boolean allStatic = true;
        for (Object each : (List<?>) outline.get(2)) {
            Call.Wanted wanted = Call.Wanted.of(each);
            methods.put(wanted.name(), Call.choose(solution, wanted));
            allStatic &= methods.get(wanted.name()).isStatic();
        }
        Call.Wanted made = Call.Wanted.of(outline.get(1));
        for (Class<?> type = solution; type != null && (scripted || !allStatic); type = outer(type)) {
            constructors.add(0, constructor(type, type == solution ? made : PLAIN, outline));
        }
    }

    static Caller find(Runner.Classes classes, List<?> outline) throws ReflectiveOperationException {
        String wanted = Call.Wanted.of(outline.get(1)).name();
        // People call any class Solution.
        List<String> names = List.of(wanted, "Solution");
        for (String name : names) {
            if (classes.encoded.containsKey(name)) {
                return new Caller(Class.forName(name, true, classes), outline);
            }
        }
        List<Class<?>> others = new ArrayList<>();
        for (String name : new TreeSet<>(classes.encoded.keySet())) {
            others.add(classes.loadClass(name));
        }
        Class<?> nested = nested(others, names, firstMethod(outline));
        if (nested != null) {
            return new Caller(Class.forName(nested.getName(), true, classes), outline);
        }
        String problem = needed(outline) + ", but there is no class named " + wanted + ".";
        for (Class<?> other : others) {
            String simple = other.getSimpleName();
            for (Method method : Call.methods(other)) {
                if (method.getName().equals(firstMethod(outline)) || others.size() == 1) {
                    String advice = " Rename class " + simple + " to " + wanted + ".";
                    throw new Faults.Unusable(problem + advice, simple);
                }
            }
        }
        throw new Faults.Unusable(problem, null);
    }

    /** The case's answer, as JSON. */
    String answer(List<?> request) throws ReflectiveOperationException {
        if (!scripted) {
            return Json.write(methods.values().iterator().next().with(make(List.of()), request));
        }
        List<?> names = (List<?>) request.get(0);
        List<?> arguments = (List<?>) request.get(1);
        Object instance = make((List<?>) arguments.get(0));
        StringBuilder results = new StringBuilder("[null");
        for (int i = 1; i < names.size(); i++) {
            // Written at once, since a later call may change what this one returned.
            Object result = methods.get(names.get(i)).with(instance, (List<?>) arguments.get(i));
            results.append(',').append(Json.write(result));
        }
        return results.append(']').toString();
    }

    private Object make(List<?> values) throws ReflectiveOperationException {
        Object instance = null;
        for (Call constructor : constructors) {
            instance = constructor.with(instance, values);
        }
        return instance;
    }

    /** Plug-ins for IDEs put the class inside one that is named after the problem. */
    private static Class<?> nested(List<Class<?>> classes, List<String> names, String methodName) {
        Class<?> found = null;
        for (Class<?> each : classes) {
            if (names.contains(each.getSimpleName())) {
                for (Method method : Call.methods(each)) {
                    if (method.getName().equals(methodName)) {
                        return each;
                    }
                }
                found = each;
            }
        }
        return found;
    }

    /** The class of which `type` needs an instance, if any. */
    private static Class<?> outer(Class<?> type) {
        return Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
    }

    private static Call constructor(Class<?> type, Call.Wanted wanted, List<?> outline) {
        String name = type.getSimpleName();
        if (type.isLocalClass()) {
            throw new Faults.Unusable(
                    needed(outline) + ", so move class " + name + " out of the method around it.",
                    name);
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (Call.misfit(constructor, wanted, outer(type) == null ? 0 : 1) == null
                    && !Modifier.isAbstract(type.getModifiers())) {
                return new Call(wanted, constructor);
            }
        }
        String which =
                wanted.types().isEmpty() ? "a constructor without parameters" : wanted.header();
        throw new Faults.Unusable(
                needed(outline) + ", so " + name + " must be a class that is not abstract and has "
                        + which + ".",
                name);
    }

    private static String firstMethod(List<?> outline) {
        return Call.Wanted.of(((List<?>) outline.get(2)).get(0)).name();
    }

    private static String needed(List<?> outline) {
        return Call.needed(Call.Wanted.of(outline.get(1)).name(), firstMethod(outline));
    }
}
