#include "definition/vocabulary.h"

#include <map>
#include <string_view>

#include "logic/syntax.h"

namespace troupe::definition {
namespace {

constexpr std::pair<Usage, std::string_view> words[] = {
    {Usage::primitive,
     "walk_to(place), wander, step(number, number), turn_to(place), jump, grasp(item),"
     "release(item), give(item, agent), access(thing, access_point), say(content),"
     "say(content, number), tell(audience, content), request(audience, content),"
     "launch(template, place, number), animate(content, number), wait(number), pose(content),"
     "direct(commands), swim_to(place), swim_to(place, number), use(item, access_point, thing)"},
    {Usage::effect,
     "feel(gauge, number), after(number, effects), try(effects, effects), if(condition, effects),"
     "if(condition, effects, effects), check(condition), wait_until(condition, number),"
     "achieve(condition), together(effects, effects), done"},
    {Usage::command,
     "set(thing, setting, value), add(thing, setting, number), reset(thing, element),"
     "move(thing, place), remove(thing), spawn(template, place), spawn(template, new_name, place),"
     "sound(place, content, number, number), inform(audience, fact), forget(audience, pattern),"
     "feel(audience, gauge, number), guide(audience, condition), order(audience, effects),"
     "turn(thing, number), glide(thing, place, number), drop(item), cue(content), end(any),"
     "give(item, agent), signal(any)"},
    {Usage::belief,
     "me(agent), time(any), facing(any), sees(thing), class(thing, class), at(thing, any, any, "
     "any),"
     "holds(agent, item), hears(source, content), near(thing), touching(thing), holding(item),"
     "told(agent, content), requested(agent, content), message(any, agent, content),"
     "gesture(agent, content), feels(agent, gauge, any), heading(thing, any),"
     "last_seen(thing, any, any, any), heard_at(source, content, any, any),"
     "velocity(thing, any, any, any), inside(thing, item), ability(action), desires(goal),"
     "intends(goal), doing(action), recall(context, any, any), is_a(any, any, any),"
     "has(any, any, any), kind_of(any, category), feature(any, any)"},
    {Usage::history,
     "did(action), did(action, any), failed(action, reason), achieved(goal),"
     "achieved(goal, any), dropped(goal)"},
    {Usage::world_fact,
     "class(thing, class), at(thing, any, any, any), holds(agent, item), touching(thing, thing),"
     "time(any), heading(thing, any), visible(thing, thing), inside(thing, item),"
     "out_of_character(agent, action),"
     "happened(agent, action), launched_by(item, agent), gesture(agent, content),"
     "feels(agent, gauge, any)"},
};

Sort sort_named(std::string_view name) {
  static const std::map<std::string_view, Sort> sorts{{"any", Sort::any},
                                                      {"number", Sort::number},
                                                      {"place", Sort::place},
                                                      {"thing", Sort::thing},
                                                      {"item", Sort::item},
                                                      {"agent", Sort::agent},
                                                      {"audience", Sort::audience},
                                                      {"source", Sort::source},
                                                      {"new_name", Sort::new_name},
                                                      {"template", Sort::item_template},
                                                      {"access_point", Sort::access_point},
                                                      {"element", Sort::element},
                                                      {"setting", Sort::setting},
                                                      {"gauge", Sort::gauge},
                                                      {"value", Sort::value},
                                                      {"class", Sort::class_name},
                                                      {"goal", Sort::goal},
                                                      {"action", Sort::action},
                                                      {"reason", Sort::reason},
                                                      {"category", Sort::category},
                                                      {"context", Sort::context},
                                                      {"content", Sort::content},
                                                      {"fact", Sort::fact},
                                                      {"pattern", Sort::pattern},
                                                      {"condition", Sort::condition},
                                                      {"effects", Sort::effects},
                                                      {"commands", Sort::commands}};
  return sorts.at(name);
}

}  // namespace

const std::vector<Signature>& signatures() {
  static const auto all = [] {
    std::vector<Signature> table;
    for (const auto& [usage, text] : words) {
      for (const logic::Term& word : logic::parse(text).conjuncts()) {
        Signature& signature = table.emplace_back(Signature{usage, word.functor()});
        for (const logic::Term& sort : word.arguments()) {
          signature.arguments.push_back(sort_named(sort.name().name()));
        }
      }
    }
    return table;
  }();
  return all;
}

const Signature* signature_of(Usage usage, logic::Functor functor) {
  for (const Signature& each : signatures()) {
    if (each.functor == functor && each.usage == usage) return &each;
  }
  return nullptr;
}

}  // namespace troupe::definition
