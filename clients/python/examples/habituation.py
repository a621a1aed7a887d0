"""An emotion service in which each repeat of a feeling counts half as much. See thunder.xml."""

from troupe import Emotion, Feelings, serve


class Habituation(Emotion):
    def feel(self, feelings: Feelings, gauge: str, amount: float) -> None:
        weight = feelings.memory.get(gauge, 1.0)
        feelings[gauge] += amount * weight
        feelings.memory[gauge] = weight / 2


serve(Habituation())
