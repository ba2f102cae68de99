from bisect import insort


class MedianFinder:
    def __init__(self):
        self.ranked = []

    def addNum(self, num: int) -> None:
        insort(self.ranked, num)

    def findMedian(self) -> float:
        ranked, n = self.ranked, len(self.ranked)
        # For an odd n, these are the same place.
        return (ranked[(n - 1) // 2] + ranked[n // 2]) / 2
