#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace LaddersDriver;

/// <summary>Calls a method of the learner's; `Call` in check/function.rs has the protocol.</summary>
static class Caller
{
    const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;
    const int Map = 3;

    /// <summary>Takes the method, the code of each argument's type, and the likeliest class. It does not return.</summary>
    public static void Main(string[] args)
    {
        string[] calls = Console.In.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries);
        MethodInfo? method = typeof(Caller).Assembly.GetTypes()
            .OrderBy(type => type.Name != args[2])
            .SelectMany(type => type.GetMethods(Own | BindingFlags.Static | BindingFlags.Instance))
            .FirstOrDefault(method => IsNamed(method, args[0]) && CanCall(method, args[1]));
        if (method == null) Environment.Exit(1);

        using var answers = new StreamWriter(Environment.GetEnvironmentVariable("OUTPUT_PATH")!) { AutoFlush = true };
        foreach (string call in calls)
        {
            var numbers = new Queue<int>(call.Split(' ').Select(int.Parse));
            object[] arguments = method.GetParameters().Select(parameter => Read(numbers, parameter.ParameterType)).ToArray();
            object? holder = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, nonPublic: true);
            answers.WriteLine(Show(method.Invoke(holder, BindingFlags.DoNotWrapExceptions, null, arguments, null)));
        }
        Environment.Exit(0);
    }

    /// <summary>The compiler renames a function that stands among top-level statements.</summary>
    static bool IsNamed(MethodInfo method, string name) => method.Name == name || method.Name.Contains($"$>g__{name}|");

    static bool CanCall(MethodInfo method, string codes)
    {
        Type holder = method.DeclaringType!;
        bool canBeMade = !holder.IsAbstract && holder.GetConstructor(Own | BindingFlags.Instance, Type.EmptyTypes) != null;
        return (method.IsStatic || canBeMade)
            && method.ReturnType != typeof(void)
            && string.Concat(method.GetParameters().Select(parameter => Code(parameter.ParameterType))) == codes;
    }

    /// <summary>Its type in the protocol, if it has one.</summary>
    static int Code(Type type)
    {
        if (type == typeof(int)) return 0;
        if (type.IsAssignableFrom(typeof(Dictionary<int, int>))) return Map;
        if (ItemOf(type) is Type item && Code(item) is 0 or 1) return Code(item) + 1;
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

    static string? Show(object? result) => result switch
    {
        null => "null",
        string text => text,
        IEnumerable items => $"[{string.Join(", ", items.Cast<object>().Select(Show))}]",
        ITuple tuple => $"({string.Join(", ", Enumerable.Range(0, tuple.Length).Select(index => Show(tuple[index])))})",
        _ => result.ToString(),
    };
}
