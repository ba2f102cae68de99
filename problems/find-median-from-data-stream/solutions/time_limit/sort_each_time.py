class MedianFinder:
    def __init__(self):
        self.numbers = []

    def addNum(self, num: int) -> None:
        self.numbers.append(num)

    def findMedian(self) -> float:
        ranked, n = sorted(self.numbers), len(self.numbers)
        return (ranked[(n - 1) // 2] + ranked[n // 2]) / 2
