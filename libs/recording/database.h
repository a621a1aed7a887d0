#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "base/function_ref.h"

struct sqlite3;
struct sqlite3_stmt;

namespace troupe::recording {

constexpr const char* locked_by_another = "another program keeps it locked";

struct DatabaseError : std::runtime_error {
  DatabaseError(const std::string& cause, bool is_busy) : runtime_error(cause), busy(is_busy) {}

  bool busy;  ///< Another program holds the file, so a later try may work.
};

struct Blob {
  std::string_view bytes;
};

/// One row of a query's result. What it gives lives until the next row.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  [[nodiscard]] uint64_t count(int column) const;
  [[nodiscard]] double number(int column) const;
  [[nodiscard]] std::string_view bytes(int column) const;
  [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }

 private:
  sqlite3_stmt* statement_;
};

/// An SQLite file, for one thread at a time. Every member throws `DatabaseError`.
class Database {
 public:
  using Values = std::initializer_list<std::variant<uint64_t, double, std::string_view, Blob>>;

  /// The file must exist; an empty one is an empty database.
  Database(const std::filesystem::path& file, int wait_for_others_ms);

  /// Any number of statements, without parameters.
  void script(const std::string& sql);
  void run(const char* sql, Values values);
  void query(const char* sql, Values values, FunctionRef<void(const Row&)> visit);
  /// The first column of the last row; 0 if there is none.
  uint64_t count(const char* sql, Values values = {});
  /// All that `work` does takes effect, or none of it.
  void transact(FunctionRef<void()> work);

 private:
  void check(int result) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace troupe::recording
