// What each language offers without an import. Python's comes from the server, which runs it.
import { C_TOKENS, PYTHON_TOKENS } from "./tokens.js";

/**
 * @typedef {object} Vocabulary
 * @property {RegExp} tokens
 * @property {string[]} access The marks that come before a member.
 * @property {string[]} keywords
 * @property {string[]} names
 * @property {Map<string, string[]>} members Of a value, by the name of its type.
 * @property {Map<string, string[]>} statics Of a class or a module itself.
 * @property {string[]} usual The types to draw on where a value's own is not known.
 * @property {string} list The type of a node's neighbours.
 * @property {string} string
 * @property {boolean} declares Whether a variable's type is written before its name.
 */
/** @typedef {{ keywords: string[], names: string[], members: Record<string, string[]> }} PythonNames */

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

/**
 * Each key names the types that have these members. A type may be in several keys.
 * @param {Record<string, string>} groups
 */
function table(groups) {
  /** @type {Map<string, string[]>} */
  const members = new Map();
  for (const [types, names] of Object.entries(groups)) {
    for (const type of words(types)) members.set(type, [...(members.get(type) ?? []), ...words(names)]);
  }
  return members;
}

const NODES = { ListNode: "val next", TreeNode: "val left right", Node: "val neighbors" };

/**
 * @param {PythonNames} given
 * @returns {Vocabulary}
 */
export function python({ keywords, names, members }) {
  const known = new Map(Object.entries(members));
  const usual = ["list", "dict", "set", "str", "deque", ...Object.keys(NODES)];
  const types = { members: known, statics: known, usual, list: "list", string: "str" };
  return { tokens: PYTHON_TOKENS, access: ["."], keywords, names, declares: false, ...types };
}

const LISTS = "List ArrayList LinkedList Stack";
const DEQUES = "Deque ArrayDeque LinkedList";
const QUEUES = `Queue PriorityQueue ${DEQUES}`;
const JAVA_MEMBERS = table({
  ...NODES,
  [`Collection Set HashSet LinkedHashSet TreeSet ${LISTS} ${QUEUES}`]:
    "add addAll clear contains containsAll equals forEach isEmpty iterator remove removeAll removeIf retainAll size stream toArray",
  [LISTS]: "get indexOf lastIndexOf set sort subList",
  [QUEUES]: "offer peek poll",
  [DEQUES]: `addFirst addLast descendingIterator getFirst getLast offerFirst offerLast peekFirst peekLast pollFirst
    pollLast pop push removeFirst removeLast`,
  Stack: "empty peek pop push",
  TreeSet: "ceiling descendingSet first floor headSet higher last lower pollFirst pollLast subSet tailSet",
  "Map HashMap LinkedHashMap TreeMap": `clear compute computeIfAbsent computeIfPresent containsKey containsValue entrySet
    equals forEach get getOrDefault isEmpty keySet merge put putAll putIfAbsent remove replace size values`,
  TreeMap: `ceilingEntry ceilingKey descendingMap firstEntry firstKey floorEntry floorKey headMap higherEntry higherKey
    lastEntry lastKey lowerEntry lowerKey pollFirstEntry pollLastEntry subMap tailMap`,
  "Entry Pair": "getKey getValue",
  Iterator: "hasNext next remove",
  "String StringBuilder": "charAt chars compareTo indexOf isEmpty lastIndexOf length replace substring toString",
  String: `contains endsWith equals equalsIgnoreCase hashCode isBlank matches repeat replaceAll split startsWith strip
    toCharArray toLowerCase toUpperCase trim`,
  StringBuilder: "append delete deleteCharAt insert reverse setCharAt setLength",
  BitSet: "and cardinality clear flip get nextClearBit nextSetBit or set xor",
  Random: "nextBoolean nextDouble nextInt nextLong",
  BigInteger: "add compareTo divide gcd intValue longValue mod modPow multiply pow subtract",
  "[]": "clone length",
});
const JAVA_STATICS = table({
  Math: "PI abs ceil floor floorDiv floorMod hypot log log10 max min pow random round signum sqrt",
  Arrays: "asList binarySearch copyOf copyOfRange deepToString equals fill hashCode setAll sort stream toString",
  Collections: "binarySearch emptyList fill frequency max min nCopies reverse reverseOrder shuffle sort swap",
  "Integer Long Double": "MAX_VALUE MIN_VALUE compare max min sum toString valueOf",
  "Integer Long": "bitCount highestOneBit numberOfLeadingZeros numberOfTrailingZeros reverse toBinaryString",
  Integer: "parseInt",
  Long: "parseLong",
  Double: "NEGATIVE_INFINITY POSITIVE_INFINITY parseDouble",
  Character: `getNumericValue isDigit isLetter isLetterOrDigit isLowerCase isUpperCase isWhitespace toLowerCase
    toUpperCase`,
  String: "format join valueOf",
  "List Set Map": "copyOf of",
  Map: "Entry entry",
  Comparator: "comparing comparingDouble comparingInt comparingLong naturalOrder reverseOrder",
  Collectors: "counting groupingBy joining toList toMap toSet",
  IntStream: "of range rangeClosed",
  Objects: "equals hash",
  BigInteger: "ONE TWO ZERO valueOf",
  System: "arraycopy err out",
  "out err": "print printf println",
});

/** @type {Vocabulary} */
export const java = {
  tokens: C_TOKENS,
  access: [".", "::"],
  keywords: words(`boolean break byte case catch char class continue default do double else enum extends false final
    finally float for if implements import instanceof int interface long new null private protected public record
    return short static super switch this throw throws true try var void while`),
  names: [...JAVA_MEMBERS.keys(), ...JAVA_STATICS.keys(), "Boolean", "Comparable", "Object", "Optional"].filter(
    (name) => /^[A-Z]/.test(name) && name !== "Entry",
  ),
  members: JAVA_MEMBERS,
  statics: JAVA_STATICS,
  usual: ["List", "Map", "Deque", "String", ...Object.keys(NODES)],
  list: "List",
  string: "String",
  declares: true,
};

const ORDERED = "set multiset map multimap";
const KEYED = `${ORDERED} unordered_set unordered_multiset unordered_map`;
const SEQUENCES = "vector deque list string";
const CPP_MEMBERS = table({
  ...NODES,
  [`${SEQUENCES} ${KEYED} array stack queue priority_queue`]: "empty size swap",
  [`${SEQUENCES} ${KEYED} array`]: "begin end",
  [`${SEQUENCES} ${KEYED}`]: "clear erase insert",
  [`${SEQUENCES} ${ORDERED} array`]: "rbegin rend",
  [`${SEQUENCES} array queue`]: "back front",
  [SEQUENCES]: "assign pop_back push_back resize",
  "vector deque string array map unordered_map": "at",
  "vector deque list": "emplace_back",
  "vector string unordered_set unordered_map": "reserve",
  "deque list": "emplace_front pop_front push_front",
  list: "reverse sort splice",
  array: "fill",
  [KEYED]: "contains count emplace equal_range find",
  [ORDERED]: "lower_bound upper_bound",
  "stack queue priority_queue": "emplace pop push",
  "stack priority_queue": "top",
  string: "append c_str compare ends_with find find_first_of find_last_of length replace rfind starts_with substr",
  pair: "first second",
  bitset: "all any count flip none reset set size test to_string to_ulong",
  optional: "has_value reset value value_or",
  "stringstream istringstream ostringstream": "clear str",
});
const CPP_STANDARD = [
  ...[...CPP_MEMBERS.keys()].filter((name) => !(name in NODES)),
  ...words(`abs accumulate all_of any_of begin binary_search ceil cerr clamp copy count count_if cout distance end endl
    equal fill find find_if floor function gcd get getline greater hash int64_t iota isalnum isalpha isdigit islower
    isupper lcm less log2 lower_bound make_heap make_pair make_tuple max max_element memset min min_element move next
    next_permutation nth_element numeric_limits partial_sum pop_heap pow prev printf push_heap reverse rotate round
    size_t sort sqrt stable_sort stoi stoll swap tie to_string tolower toupper transform tuple uint32_t uint64_t unique
    upper_bound`),
];

/** @type {Vocabulary} */
export const cpp = {
  tokens: C_TOKENS,
  access: [".", "->", "::"],
  keywords: words(`auto bool break case catch char class const constexpr continue decltype default delete do double else
    enum false float for if int long namespace new nullptr operator private public return short sizeof static
    static_cast struct switch template this throw true try typedef typename unsigned using void while`),
  names: [
    ...CPP_STANDARD,
    ...Object.keys(NODES),
    ...words("INT_MAX INT_MIN LLONG_MAX LLONG_MIN __builtin_clz __builtin_ctz __builtin_popcount assert std"),
  ],
  members: CPP_MEMBERS,
  statics: new Map([
    ["std", CPP_STANDARD],
    ["string", ["npos"]],
  ]),
  usual: ["vector", "map", "stack", "string", "pair", ...Object.keys(NODES)],
  list: "vector",
  string: "string",
  declares: true,
};
