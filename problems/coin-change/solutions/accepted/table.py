class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        never = amount + 1
        fewest = [0] + [never] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                count = fewest[total - coin] + 1
                if count < fewest[total]:
                    fewest[total] = count
        return -1 if fewest[amount] == never else fewest[amount]
