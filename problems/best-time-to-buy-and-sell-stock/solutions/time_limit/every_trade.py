class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = 0
        for sell in range(len(prices)):
            for buy in range(sell):
                best = max(best, prices[sell] - prices[buy])
        return best
