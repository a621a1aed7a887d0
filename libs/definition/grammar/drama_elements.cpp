#include "definition/grammar/drama_elements.h"

namespace troupe::definition {

std::vector<ElementKind> drama_kinds() {
  using Type = ValueType;
  const AttributeKind label{"name", Type::text, "Lets a later part replace this entry."};
  const AttributeKind goal{"name", Type::text, "The name of the goal that it becomes."};
  const AttributeKind cue{"when", Type::prolog, "The script waits here until this holds."};
  const AttributeKind guard{"while", Type::prolog, "It is left out, or cut short, if this fails."};
  const std::vector<AttributeKind> lists{
      label,
      {"abilities", Type::text, "Names of abilities, programs and tasks, separated by commas."},
      {"goals", Type::text, "Names of goals, separated by commas."}};
  return {
      {"Script",
       "What the agent does, in order and ahead of its own goals.",
       {{"repeat", Type::boolean, "Whether it starts again after its last line; false."}},
       "include line story",
       Content::elements,
       Merging::combines},
      {"line", "Effects that run when their turn comes.", {goal, cue, guard}, "", Content::prolog},
      {"story",
       "A text with tags, which the agent tells.",
       {goal,
        {"source", Type::text, "The text file, relative to this one.", true},
        {"pace", Type::amount, "Words a minute; 150."},
        cue,
        guard}},
      {"Limits",
       "What a role takes away.",
       {},
       "include only without taboo",
       Content::elements,
       Merging::combines},
      {"only", "Keeps these, and whatever the abilities call.", lists},
      {"without", "Removes these, and whatever calls the abilities.", lists},
      {"taboo",
       "A primitive that is out of character.",
       {label, {"when", Type::prolog, "A condition on the world, with Self; true if omitted."}},
       "",
       Content::prolog},
  };
}

}  // namespace troupe::definition
