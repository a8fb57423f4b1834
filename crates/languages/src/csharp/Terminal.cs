using System;

namespace laddersdriver;

/// <summary>Stands in the learner's source for the calls of Console that fail without a terminal.</summary>
static class Terminal
{
    public static ConsoleKeyInfo ReadKey(bool intercept = false) => new('\r', ConsoleKey.Enter, false, false, false);

    public static void Clear() { }
}
