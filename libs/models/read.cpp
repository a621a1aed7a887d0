#include "models/read.h"

#include "models/loading.h"

namespace troupe::models {

Reading read_model(const std::string& name, const FileReader& reader) {
  Loading loading(reader);
  try {
    if (loading.bytes(name) == nullptr) {
      return loading.finish(Diagnostic{.where = {name}, .message = "the model cannot be read"});
    }
    loading.add_file(name, -1);
  } catch (const Refusal& refusal) {
    return loading.finish(refusal.reason);
  } catch (const OverLimit& limit) {
    return loading.finish(Diagnostic{.where = {name}, .message = limit.message});
  }
  return loading.finish(std::nullopt);
}

}  // namespace troupe::models
