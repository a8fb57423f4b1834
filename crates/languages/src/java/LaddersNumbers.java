/** Goes after a copy whose jumps are read as it runs; see `Language::reads_numbers`. */
final class LaddersNumbers {
    private static final String[] NUMBERS = new java.util.Scanner(System.in).nextLine().split(" ");

    private LaddersNumbers() {}

    static int get(int index) {
        return Integer.parseInt(NUMBERS[index]);
    }

    /** Stands for Map.of, which refuses a key that is given twice. */
    @SuppressWarnings("unchecked")
    static <K, V> java.util.Map<K, V> map(Object... items) {
        java.util.Map<K, V> map = new java.util.HashMap<>();
        for (int i = 0; i < items.length; i += 2) map.put((K) items[i], (V) items[i + 1]);
        return map;
    }
}
