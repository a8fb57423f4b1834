package laddersdriver;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Calls a method of the learner's; `Call` in check/function.rs has the protocol. */
final class Driver {
    private Driver() {}

    /** Takes the class, the method, and the code of each argument's type. */
    public static void main(String[] args) throws Throwable {
        List<String> calls = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) calls.add(line);

        Class<?> holder = Class.forName(args[0], false, Driver.class.getClassLoader());
        Method method = find(holder, args[1], args[2]);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        if (!isStatic) constructor(holder);
        try (PrintStream answers = new PrintStream(System.getenv("OUTPUT_PATH"))) {
            for (String call : calls) {
                StringTokenizer numbers = new StringTokenizer(call);
                List<Object> arguments = new ArrayList<>();
                for (Type type : method.getGenericParameterTypes()) arguments.add(read(numbers, type));
                Object result = method.invoke(isStatic ? null : make(holder), arguments.toArray());
                answers.println(result instanceof int[] ? Arrays.toString((int[]) result) : result);
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = constructor(type);
        if (constructor.getParameterCount() == 0) return constructor.newInstance();
        return constructor.newInstance(make(type.getEnclosingClass()));
    }

    /** The one that takes nothing, but for the outer object of an inner class. */
    private static Constructor<?> constructor(Class<?> type) {
        int count = type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? 1 : 0;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            constructor.setAccessible(true);
            if (constructor.getParameterCount() == count) return constructor;
        }
        System.exit(1);
        return null;
    }

    /** Of the methods with this name, the one whose parameters fit. */
    private static Method find(Class<?> holder, String name, String codes) {
        for (Method method : holder.getDeclaredMethods()) {
            StringBuilder its = new StringBuilder();
            for (Type type : method.getGenericParameterTypes()) its.append(code(type));
            if (method.getName().equals(name) && codes.contentEquals(its) && method.getReturnType() != void.class) {
                method.setAccessible(true);
                return method;
            }
        }
        System.exit(1);
        return null;
    }

    /** Its type in the protocol; below 0 if it has none. */
    private static int code(Type type) {
        if (emptyMap(type) != null) return 3;
        if (type == int.class || type == Integer.class) return 0;
        return item(type) == null ? -99 : code(item(type)) + 1;
    }

    private static Type item(Type type) {
        if (type instanceof Class) return ((Class<?>) type).getComponentType();
        if (!(type instanceof ParameterizedType)) return null;
        ParameterizedType generic = (ParameterizedType) type;
        boolean isList = ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class);
        return isList ? generic.getActualTypeArguments()[0] : null;
    }

    /** A map that can be passed as this type, if there is one. */
    private static Map<Integer, Integer> emptyMap(Type type) {
        if (!(type instanceof ParameterizedType)) return null;
        Class<?> raw = (Class<?>) ((ParameterizedType) type).getRawType();
        if (raw.isAssignableFrom(LinkedHashMap.class)) return new LinkedHashMap<>();
        return raw.isAssignableFrom(TreeMap.class) ? new TreeMap<>() : null;
    }

    private static Object read(StringTokenizer numbers, Type type) {
        Map<Integer, Integer> map = emptyMap(type);
        if (map != null) {
            for (int[] row : (int[][]) read(numbers, int[][].class)) map.put(row[0], row[1]);
            return map;
        }
        int first = Integer.parseInt(numbers.nextToken());
        if (item(type) == null) return first;
        List<Object> items = new ArrayList<>();
        while (items.size() < first) items.add(read(numbers, item(type)));
        if (type instanceof ParameterizedType) return items;
        Object array = Array.newInstance((Class<?>) item(type), first);
        for (int i = 0; i < first; i++) Array.set(array, i, items.get(i));
        return array;
    }
}
