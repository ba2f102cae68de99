class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        few, many = sorted((m - 1, n - 1))
        routes = 1
        for k in range(1, few + 1):
            # Afterwards, routes is C(many + k, k).
            routes = routes * (many + k) // k
        return routes
