class QuickestWayUp {
    public static void main(String[] args) throws java.io.IOException {
        java.util.Scanner in = new java.util.Scanner(System.in);
        try (java.io.Writer out = new java.io.FileWriter(System.getenv("OUTPUT_PATH"))) {
            for (int t = in.nextInt(); t > 0; t--) {
                int[] jump = new int[101];
                for (int kind = 0; kind < 2; kind++) {
                    for (int n = in.nextInt(); n > 0; n--) jump[in.nextInt()] = in.nextInt();
                }
                out.write(Search.solve(jump, 100) + "\n");
            }
        }
    }
}
