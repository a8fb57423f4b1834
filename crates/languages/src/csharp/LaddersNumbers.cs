/// <summary>Goes after a copy whose jumps are read as it runs; see `Language::reads_numbers`.</summary>
static class LaddersNumbers
{
    static readonly int[] Numbers = System.Array.ConvertAll(System.Console.ReadLine()!.Split(' '), int.Parse);

    public static int Get(int index) => Numbers[index];
}

/// <summary>Hides the library's, whose Add refuses a key that is given twice.</summary>
sealed class Dictionary<TKey, TValue> : System.Collections.Generic.Dictionary<TKey, TValue> where TKey : notnull
{
    public Dictionary() { }

    public Dictionary(System.Collections.Generic.IDictionary<TKey, TValue> items) : base(items) { }

    public new void Add(TKey key, TValue value) => this[key] = value;
}
