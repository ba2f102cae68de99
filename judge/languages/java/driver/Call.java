package knightschool;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** The solution's method. `wanted` is [its name, parameter types, result type, header]. */
final class Call {
    private final Constructor<?> constructor;
    private final Method method;
    private final Type[] declared;
    private final List<?> types;
    private final boolean returnsString;

    private Call(Constructor<?> constructor, Method method, List<?> wanted) {
        this.constructor = constructor;
        this.method = method;
        declared = method.getGenericParameterTypes();
        types = (List<?>) wanted.get(1);
        returnsString = wanted.get(2).equals("string");
        method.setAccessible(true);
    }

    static Call find(Runner.Classes classes, List<?> wanted) throws ReflectiveOperationException {
        if (classes.encoded.containsKey("Solution")) {
            return of(Class.forName("Solution", true, classes), wanted);
        }
        String problem = needed(wanted) + ", but there is no class named Solution.";
        for (String name : new TreeSet<>(classes.encoded.keySet())) {
            Class<?> other = classes.loadClass(name);
            String simple = other.getSimpleName();
            if (simple.equals("Solution")) {
                String outer = other.getEnclosingClass().getSimpleName();
                problem = needed(wanted) + ", so move class Solution out of class " + outer + ".";
                throw new Faults.Unusable(problem, simple);
            }
            for (Method method : methods(other)) {
                if (method.getName().equals(wanted.get(0)) || classes.encoded.size() == 1) {
                    String advice = " Rename class " + simple + " to Solution.";
                    throw new Faults.Unusable(problem + advice, simple);
                }
            }
        }
        throw new Faults.Unusable(problem, null);
    }

    static Call of(Class<?> solution, List<?> wanted) {
        Method method = choose(methods(solution), wanted);
        if (Modifier.isStatic(method.getModifiers())) {
            return new Call(null, method, wanted);
        }
        for (Constructor<?> constructor : solution.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0
                    && !Modifier.isAbstract(solution.getModifiers())) {
                constructor.setAccessible(true);
                return new Call(constructor, method, wanted);
            }
        }
        throw new Faults.Unusable(
                needed(wanted) + ", so Solution must be a class that is not abstract and has a "
                        + "constructor without parameters.",
                "Solution");
    }

    Object with(List<?> values) throws ReflectiveOperationException {
        Object[] args = new Object[declared.length];
        for (int i = 0; i < args.length; i++) {
            args[i] = Arguments.convert(values.get(i), (String) types.get(i), declared[i]);
        }
        Object result = method.invoke(constructor == null ? null : constructor.newInstance(), args);
        return returnsString && result instanceof char[] letters ? new String(letters) : result;
    }

    private static Method choose(List<Method> methods, List<?> wanted) {
        String name = (String) wanted.get(0);
        List<?> types = (List<?>) wanted.get(1);
        Method best = null;
        String problem = null;
        for (Method method : methods) {
            if (method.getName().equals(name)) {
                String misfit = misfit(method, types);
                if (misfit != null) {
                    problem = misfit;
                } else if (best == null || rank(method, types) > rank(best, types)) {
                    best = method;
                }
            }
        }
        if (best != null) {
            return best;
        }
        if (problem != null) {
            throw new Faults.Unusable(name + problem + " Start it with: " + wanted.get(3), name);
        }
        problem = needed(wanted) + ", but class Solution has no method named " + name + ".";
        for (Method method : methods) {
            if (misfit(method, types) == null
                    && (best == null || rank(method, types) > rank(best, types))) {
                best = method;
            }
        }
        if (best == null) {
            throw new Faults.Unusable(problem + " Add: " + wanted.get(3), "Solution");
        }
        String advice = " Did you mean to give " + best.getName() + " that name?";
        throw new Faults.Unusable(problem + advice, best.getName());
    }

    private static String misfit(Method method, List<?> types) {
        Type[] declared = method.getGenericParameterTypes();
        if (declared.length != types.size()) {
            return " has the wrong number of parameters. The judge passes " + types.size() + ".";
        }
        for (int i = 0; i < declared.length; i++) {
            if (!Arguments.fits((String) types.get(i), declared[i])) {
                return " has the wrong type for parameter " + (i + 1) + ".";
            }
        }
        boolean silent = method.getReturnType() == void.class;
        return silent ? " is void, but must return the answer instead of printing it." : null;
    }

    /** Among overloads, the public one is the entry point, and then the one typed as asked. */
    private static int rank(Method method, List<?> types) {
        int rank = Modifier.isPublic(method.getModifiers()) ? types.size() + 1 : 0;
        for (int i = 0; i < types.size(); i++) {
            rank += Arguments.isUsual((String) types.get(i), method.getParameterTypes()[i]) ? 1 : 0;
        }
        return rank;
    }

    private static List<Method> methods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (; type != null && type != Object.class; type = type.getSuperclass()) {
            methods.addAll(Arrays.asList(type.getDeclaredMethods()));
        }
        methods.removeIf(Method::isSynthetic);
        return methods;
    }

    private static String needed(List<?> wanted) {
        return "The judge calls new Solution()." + wanted.get(0) + "(...)";
    }
}
