#include <fmt/format.h>
#include <sys/stat.h>

#include <array>
#include <xorboard/xorboard.hpp>

#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "survey/journal.hpp"
#include "survey/views.hpp"

namespace xorboard::cli {
namespace {

constexpr std::array kViews = {"csv", "bfile", "json", "png"};

using Rows = std::function<std::optional<SurveyRow>()>;

/// Whether `path` is a file that can be read again, or could become one.
bool is_plain_file(const std::string& path) {
  struct stat status {};
  if (path == "-" || path.starts_with("/dev/std") || path.starts_with("/dev/fd/")) return false;
  return stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode);
}

std::string describe(const SurveySizes& sizes) {
  const auto sides = [](const Sides& each) {
    if (each.first == each.last) return std::to_string(each.first);
    return fmt::format("{}..{}", each.first, each.last);
  };
  return sides(sizes.rows) + (sizes.cols ? "x" + sides(*sizes.cols) : "");
}

/// One run of the command.
class SurveyCall {
 public:
  SurveyCall(Call& call, const question::SurveyPlan& plan)
      : call_(call), options_(call.options()), request_(plan.survey) {
    read_layout(plan.has_nullity);
  }

  void run() {
    if (call_.has("merge")) return merge();
    if (const auto& file = call_.file(); file && is_plain_file(*file))
      return run_with_journal(*file);
    call_.request().refuse("resume", "without -o FILE, whose FILE.partial holds the work done");
    if (layout_.view != View::kPicture && !(call_.file() && call_.json())) {
      return stream();
    }
    const std::vector<SurveyRow> rows = survey(request_, options_);
    note_unproved(rows);
    show([&] {
      return [&, i = std::size_t{0}]() mutable {
        return i < rows.size() ? std::optional(rows[i++]) : std::nullopt;
      };
    });
  }

 private:
  void read_layout(bool prime) {
    const Format format = call_.format();
    if (format == Format::kJson || format == Format::kPng) {
      call_.request().refuse("format", format == Format::kPng ? "with a picture" : "with JSON");
      layout_.view = format == Format::kPng ? View::kPicture : View::kJson;
    } else {
      layout_.view = static_cast<View>(call_.request().choice("format").value_or(0));
    }
    const bool one_value = layout_.view == View::kBfile || layout_.view == View::kPicture;
    Value usual = prime || !one_value ? Value::kNullity : Value::kCount;
    if (call_.has("fewest")) usual = Value::kFewest;
    layout_.value = static_cast<Value>(
        call_.request().choice("value").value_or(static_cast<std::size_t>(usual)));
    if (one_value && layout_.value != Value::kFewest) {
      call_.request().refuse("fewest", "where --value shows another value alone");
    }
    layout_.columns = {request_.fewest, layout_.value == Value::kCount};
    if (layout_.view == View::kBfile && !is_sequence(request_.sizes)) {
      throw InputError("a b-file has one index: survey squares, or fix one side, as in 7x1..500");
    }
    if (prime || layout_.value != Value::kNullity) return;
    const std::string fact = fmt::format(
        "there is no nullity with {} states, which is not a prime; --value count gives the counts",
        request_.states);
    if (one_value) throw InputError(fact);
    complain(fact);
  }

  /// All that decides the result, however it was typed. Unfinished surveys hold these lines.
  [[nodiscard]] std::vector<std::string> deciding_flags() const {
    std::string rule = "cross";
    if (const auto* stencil = std::get_if<Stencil>(&request_.rule)) {
      rule.clear();
      write_board(stencil->weights, Format::kLine, [&](std::string_view bytes) { rule += bytes; });
      rule.pop_back();
    }
    return {
        "sizes " + describe(request_.sizes),
        "--rule " + rule,
        fmt::format("--states {}", request_.states),
        fmt::format("--wrap {}", call_.request().text("wrap")),
        fmt::format("--shard {}/{}", request_.shard + 1, request_.shards),
        request_.fewest ? fmt::format("--fewest --time-limit {}", options_.time_limit)
                        : "no --fewest",
        options_.method.empty() ? "no --method" : "--method " + options_.method,
        fmt::format("--format {}", kViews[static_cast<std::size_t>(layout_.view)]),
        fmt::format(
            "--value {}",
            call_.request().parameter("value").choices[static_cast<std::size_t>(layout_.value)])};
  }

  void note_unproved(std::span<const SurveyRow> rows) const {
    for (const SurveyRow& row : rows) {
      if (!request_.fewest || !row.count.solvable || row.fewest) continue;
      complain(
          fmt::format("{}x{}: the fewest presses are from {} to {}, and are left out; try a longer "
                      "--time-limit",
                      row.rows, row.cols, row.lower_bound, row.upper_bound));
    }
  }

  void stream() {
    Output& out = call_.out();
    std::optional<TableWriter> writer;  // nothing is printed for a survey that is refused at once
    const auto take = [&](std::span<const SurveyRow> rows) {
      if (!writer) writer.emplace(request_.sizes, layout_, out, options_);
      for (const SurveyRow& row : rows) writer->add(row);
      out.flush();
      note_unproved(rows);
    };
    stream_survey(request_, take, options_);
    take({});
    if (writer) writer->finish();
  }

  void run_with_journal(const std::string& file) {
    Journal journal(file + ".partial", deciding_flags(), request_, layout_.columns,
                    call_.has("resume"));
    if (journal.rows() > 0) {
      say(fmt::format("{} of {} sizes were done before.", journal.rows(), survey_length(request_)));
    }
    Survey rest = request_;
    rest.skip = journal.rows();
    stream_survey(
        rest,
        [&](std::span<const SurveyRow> rows) {
          journal.append(rows);
          note_unproved(rows);
        },
        options_);
    show_files({Source::file(journal.path())});
    call_.standard_output().flush();
    call_.out().commit();
    journal.give_way_to(file);
  }

  void merge() {
    if ((call_.has("rule") || call_.has("wrap")) && layout_.view != View::kPicture) {
      complain("a table does not record its rule, so --merge cannot check --rule or --wrap");
    }
    std::vector<Source> sources;
    for (const std::string& path : call_.request().paths("merge")) {
      const Source file = Source::file(path);
      sources.push_back(is_plain_file(path) ? file : Source::text(read_text(file, options_), path));
    }
    // Nothing is written until every file has been checked.
    TableReader check(request_, sources, options_);
    const Columns held = check.columns();
    if (layout_.columns.fewest && !held.fewest) {
      throw InputError("these tables have no column 'fewest'; survey with --fewest");
    }
    if (layout_.columns.count && !held.count) {
      throw InputError("these tables have no column 'count'; survey with --value count");
    }
    const bool needs_nullity = layout_.value == Value::kNullity &&
                               (layout_.view == View::kBfile || layout_.view == View::kPicture);
    while (const std::optional<SurveyRow> row = check.next()) {
      if (needs_nullity && !row->count.nullity) {
        throw InputError("these tables have no nullities; choose another --value");
      }
    }
    layout_.columns = held;
    show_files(sources);
  }

  void show_files(const std::vector<Source>& sources) {
    show([&] {
      return [reader = std::make_shared<TableReader>(request_, sources, options_)] {
        return reader->next();
      };
    });
  }

  /// `open` starts a reading of the whole table.
  void show(const std::function<Rows()>& open) {
    call_.emit([&](Format format, Output& out) {
      const Rows next = open();
      if (format == Format::kPng) {
        return draw_table(request_.sizes, layout_.value, title(), next, out.sink(), options_);
      }
      Layout layout = layout_;
      if (format == Format::kJson) layout.view = View::kJson;
      TableWriter writer(request_.sizes, layout, out, options_);
      while (const std::optional<SurveyRow> row = next()) writer.add(*row);
      writer.finish();
    });
  }

  [[nodiscard]] std::string title() const {
    std::string text = "survey " + describe(request_.sizes);
    const question::Request& asked = call_.request();
    for (const char* name : {"rule", "states", "wrap", "shard"}) {
      const auto number = asked.number(name);
      if (asked.has(name))
        text += " " + as_flag(name, number ? std::to_string(*number) : asked.text(name));
    }
    return text;
  }

  Call& call_;
  const Options& options_;
  Survey request_;
  Layout layout_;
};

Status run_survey(Call& call) {
  SurveyCall(call, std::get<question::SurveyPlan>(call.read_question().answer())).run();
  return kAnswered;
}

}  // namespace

std::vector<Command> survey_commands() {
  return {
      {.name = "survey",
       .summary = "Tabulate the all-lit board over many sizes",
       .details = "Prints CSV with the header rows,cols,nullity,solvable.\n"
                  "With -o FILE, the rows gather in FILE.partial until the last is known, so that "
                  "a run that is killed loses only the sizes that it was working on.",
       .formats = {Format::kCsv, Format::kText, Format::kJson, Format::kPng},
       .examples = {{"xorboard survey 1..25000 --format bfile", "The OEIS's sequence A159257."},
                    {"xorboard survey 1..150x1..150 --rule knight -o knight.png", "A heat map."},
                    {"xorboard survey 1..1e6 --shard 3/8 --resume -o 3.csv",
                     "One part of a long run, from wherever it stopped."}},
       .run = run_survey}};
}

}  // namespace xorboard::cli
