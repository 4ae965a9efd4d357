#include <algorithm>
#include <charconv>
#include <deque>
#include <queue>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "work.h"

// The toolkit frees nothing, so these containers are not made to either.
template <typename Container> static Container &kept() {
    static Container *newest;
    return *(newest = new Container);
}

uint64_t theirs_map_random(const Material *material) {
    auto &map = kept<std::unordered_map<int64_t, int64_t>>();
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++) map[material->numbers[i]] += i;
    for (ptrdiff_t i = 0; i < material->count; i++)
        sum = fold(sum, map.find(material->shuffled[i])->second);
    for (ptrdiff_t i = 0; i < material->count; i++) sum += map.count(~material->numbers[i]);
    return sum;
}

// std::hash leaves an integer as it is, so the cells of a row get neighbouring buckets. That is the
// best case for std::unordered_map.
static uint64_t key_of(int x, int y) { return uint64_t(uint32_t(y)) << 32 | uint32_t(x); }

static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

uint64_t theirs_map_grid(const Material *material) {
    auto &map = kept<std::unordered_map<uint64_t, int>>();
    uint64_t sum = 0;
    for (int y = 0; y < material->side; y++)
        for (int x = 0; x < material->side; x++) map[key_of(x, y)] = x ^ y;
    for (int y = 0; y < material->side; y++)
        for (int x = 0; x < material->side; x++)
            for (auto &step : steps) {
                auto found = map.find(key_of(x + step[0], y + step[1]));
                sum = fold(sum, found == map.end() ? -1 : found->second);
            }
    return sum;
}

uint64_t theirs_map_flood(const Material *material) {
    auto &seen = kept<std::unordered_set<uint64_t>>();
    auto &todo = kept<std::deque<std::pair<int, int>>>();
    uint64_t sum = 0;
    for (todo.push_back({material->side / 2, material->side / 2}); !todo.empty();
         todo.pop_front()) {
        auto here = todo.front();
        sum = fold(sum, here.first);
        for (auto &step : steps) {
            int x = here.first + step[0], y = here.second + step[1];
            if (x < 0 || y < 0 || x >= material->side || y >= material->side) continue;
            if (seen.insert(key_of(x, y)).second) todo.push_back({x, y});
        }
    }
    return sum;
}

uint64_t theirs_map_words(const Material *material) {
    auto &counts = kept<std::unordered_map<std::string, int>>();
    uint64_t sum = 0;
    for (std::string_view rest(material->text, size_t(material->text_len)); !rest.empty();) {
        size_t len = rest.find(' ');
        sum = fold(sum, ++counts[std::string(rest.substr(0, len))]);
        rest.remove_prefix(len + 1);
    }
    return sum;
}

uint64_t theirs_deque(const Material *material) {
    auto &deque = kept<std::deque<int64_t>>();
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++) deque.push_back(material->numbers[i]);
    for (ptrdiff_t i = 0; i < material->count; i++) {
        int64_t first = deque.front();
        deque.pop_front();
        deque.push_back(first + 1);
    }
    for (; !deque.empty(); deque.pop_front()) sum = fold(sum, deque.front());
    return sum;
}

uint64_t theirs_heap(const Material *material) {
    struct Entry {
        int64_t priority, value;
    };
    struct Later {
        bool operator()(const Entry &a, const Entry &b) const { return a.priority > b.priority; }
    };
    auto &heap = kept<std::priority_queue<Entry, std::vector<Entry>, Later>>();
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < material->count; i++)
        heap.push({material->numbers[i], ~material->numbers[i]});
    for (; !heap.empty(); heap.pop()) sum = fold(sum, heap.top().value);
    return sum;
}

static std::vector<int64_t> &copy_numbers(const Material *material) {
    return *new std::vector<int64_t>(material->numbers, material->numbers + material->count);
}

static uint64_t checksum(const std::vector<int64_t> &numbers) {
    uint64_t sum = 0;
    for (int64_t number : numbers) sum = fold(sum, number);
    return sum;
}

uint64_t theirs_sort(const Material *material) {
    auto &numbers = copy_numbers(material);
    std::sort(numbers.begin(), numbers.end());
    return checksum(numbers);
}

uint64_t theirs_sort_with(const Material *material) {
    auto &numbers = copy_numbers(material);
    std::sort(numbers.begin(), numbers.end(), [](int64_t a, int64_t b) { return a > b; });
    return checksum(numbers);
}

uint64_t theirs_integers(const Material *material) {
    auto &numbers = kept<std::vector<int64_t>>();
    for (const char *at = material->text, *end = at + material->text_len; at < end; at++) {
        int64_t number;
        auto read = std::from_chars(at, end, number);
        if (read.ec != std::errc()) continue;
        numbers.push_back(number);
        at = read.ptr;
    }
    return checksum(numbers);
}
