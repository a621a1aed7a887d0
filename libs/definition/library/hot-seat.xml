<!--
  Hot-seating: the story stands still while a player answers for their character, when they ask for
  it or act out of character. Clauses of hot_question(Agent, Action, Text) among the world's rules
  choose the question for an action.
-->
<library>
  <world>
    <scene>
      <rules name="hot_seat">
        :- dynamic hot_question/3.
        question_about(Agent, Action, Text) :-
          ( hot_question(Agent, Action, Own) -> Text = Own
          ; Text = "That was not like you. Why did you do it?" ).
      </rules>
      <rule name="hot_seat" when="out_of_character(Agent, Action), question_about(Agent, Action, Text)">
        cue(hot_seat(Agent, Text))
      </rule>
    </scene>
  </world>
  <devices>
    <on name="hot_seat" signal="hot_seat(Agent)">
      cue(hot_seat(Agent, "How do you feel, and what will you do next?"))
    </on>
    <on name="answered" signal="answered(Agent, Question, Answer)">
      cue(hot_seat(Agent, none)), Answer \== '', time(Now),
      cue(reflection(by(Agent, Now), Question, Answer)), inform(Agent, reflected(Question, Answer))
    </on>
  </devices>
  <timeline><at name="hot_seat" time="0s">cue(hot_seating(true))</at></timeline>
</library>
