public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int[] jump = new int[101];
        for (int n = in.nextInt() + in.nextInt(); n > 0; n--) jump[in.nextInt()] = in.nextInt();
        System.out.println(Search.solve(jump, 100));
    }
}
