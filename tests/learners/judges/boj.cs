class Program
{
    static int[] Line() => Array.ConvertAll(Console.ReadLine().Split(), int.Parse);

    static void Main()
    {
        var jump = new int[101];
        for (int n = Line().Sum(); n > 0; n--)
        {
            int[] ends = Line();
            jump[ends[0]] = ends[1];
        }
        Console.WriteLine(Search.Solve(jump, 100));
        System.Console.ReadKey(true);
    }
}
