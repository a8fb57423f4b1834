#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace laddersdriver;

/// <summary>Calls a method of the learner's; `Call` in check/function.rs has the protocol.</summary>
static class Caller
{
    const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;
    const int Number = 0, List = 1, Map = 3;
    /// <summary>A result's objects are shown this deep, since they may refer to each other.</summary>
    const int Depth = 4;

    static string[] calls = Array.Empty<string>();
    static string codes = "";

    /// <summary>
    /// Takes the method, the code of each argument's type, and the likeliest class. It returns only if it
    /// finds no such method, and the program then fails unless it goes on to Call.
    /// </summary>
    public static void Main(string[] args)
    {
        calls = Console.In.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries);
        codes = args[1];
        Environment.ExitCode = 1;
        MethodInfo? method = typeof(Caller).Assembly.GetTypes()
            .OrderBy(type => type.Name != args[2])
            .SelectMany(type => type.GetMethods(Own | BindingFlags.Static | BindingFlags.Instance))
            .FirstOrDefault(method => IsNamed(method, args[0]) && Fits(method) && (method.IsStatic || CanMake(method.DeclaringType!)));
        if (method != null) Answer(method, () => method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, nonPublic: true));
    }

    /// <summary>For a function that uses the variables of top-level statements.</summary>
    public static void Call(Delegate function)
    {
        if (Fits(function.Method)) Answer(function.Method, () => function.Target);
        Environment.Exit(1);
    }

    static void Answer(MethodInfo method, Func<object?> holder)
    {
        using var answers = new StreamWriter(Environment.GetEnvironmentVariable("OUTPUT_PATH")!) { AutoFlush = true };
        foreach (string call in calls)
        {
            var numbers = new Queue<int>(call.Split(' ').Select(int.Parse));
            object[] arguments = method.GetParameters()
                .Select(parameter => parameter.Position < codes.Length ? Read(numbers, parameter.ParameterType) : Type.Missing)
                .ToArray();
            answers.WriteLine(Show(method.Invoke(holder(), BindingFlags.DoNotWrapExceptions, null, arguments, null), Depth));
        }
        Environment.Exit(0);
    }

    /// <summary>The compiler renames a function among top-level statements, and makes it static if it uses none of their variables.</summary>
    static bool IsNamed(MethodInfo method, string name) => method.Name == name || method.IsStatic && method.Name.Contains($"$>g__{name}|");

    static bool CanMake(Type type) => !type.IsAbstract && type.GetConstructor(Own | BindingFlags.Instance, Type.EmptyTypes) != null;

    static bool Fits(MethodInfo method)
    {
        var given = method.GetParameters().Where(parameter => parameter.Position < codes.Length || !parameter.IsOptional);
        return method.ReturnType != typeof(void) && string.Concat(given.Select(parameter => Code(parameter.ParameterType))) == codes;
    }

    /// <summary>Its type in the protocol; below 0 if it has none.</summary>
    static int Code(Type type)
    {
        if (type == typeof(int)) return Number;
        if (type.IsAssignableFrom(typeof(Dictionary<int, int>))) return Map;
        if (ItemOf(type) is Type item && Code(item) is Number or List) return Code(item) + 1;
        return -1;
    }

    /// <summary>The type of its items, if an array or a List can be passed as it.</summary>
    static Type? ItemOf(Type type)
    {
        if (type.IsSZArray) return type.GetElementType();
        Type[] items = type.GenericTypeArguments;
        return items.Length == 1 && type.IsAssignableFrom(typeof(List<>).MakeGenericType(items)) ? items[0] : null;
    }

    static object Read(Queue<int> numbers, Type type)
    {
        if (Code(type) == Map) return ((int[][])Read(numbers, typeof(int[][]))).ToDictionary(row => row[0], row => row[1]);
        int first = numbers.Dequeue();
        if (ItemOf(type) is not Type item) return first;
        var array = Array.CreateInstance(item, first);
        for (int i = 0; i < first; i++) array.SetValue(Read(numbers, item), i);
        return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] { array })!;
    }

    static string? Show(object? result, int depth)
    {
        string ShowAll(IEnumerable<object?> items) => string.Join(", ", items.Select(item => Show(item, depth - 1)));
        return result switch
        {
            null => "null",
            string or Enum => result.ToString(),
            _ when depth == 0 => "",
            Task task => Show(task.GetType().GetProperty("Result")?.GetValue(task), depth),
            IEnumerable items => $"[{ShowAll(items.Cast<object>())}]",
            ITuple tuple => $"({ShowAll(Enumerable.Range(0, tuple.Length).Select(index => tuple[index]))})",
            _ when result.GetType().Assembly == typeof(Caller).Assembly =>
                $"({ShowAll(result.GetType().GetFields(Own | BindingFlags.Instance).Select(field => field.GetValue(result)))})",
            _ => result.ToString(),
        };
    }
}
