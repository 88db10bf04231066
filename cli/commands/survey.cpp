#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <xorboard/xorboard.hpp>

#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "play/law.hpp"
#include "survey/journal.hpp"
#include "survey/shards.hpp"
#include "survey/spot_check.hpp"
#include "survey/table_reader.hpp"
#include "survey/views.hpp"

namespace xorboard::cli {
namespace {

constexpr std::array kViews = {"csv", "bfile", "json", "png"};

using Rows = std::function<std::optional<SurveyRow>()>;

/// Ends a survey whose b-file has stopped, since later sizes could take long and are not shown.
struct BfileStopped {};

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
    bool prime = plan.has_nullity;
    if (call.has("merge")) {
      const question::SurveyPlan merged =
          plan_of(shards_.emplace(call.request().texts("merge"), options_));
      request_.sizes = merged.survey.sizes;
      request_.states = merged.survey.states;
      if (shards_->recorded("--rule")) {
        request_.rule = merged.survey.rule;
        request_.wrap = merged.survey.wrap;
      }
      prime = merged.has_nullity;
    }
    read_layout(prime);
    if (plan.guesses) layout_.guessed = &plan;
  }

  void run() {
    if (shards_) return merge(*shards_);
    if (layout_.view == View::kBfile && !layout_.consecutive) {
      complain("a shard holds only some terms; --merge makes a b-file of all the shards");
    }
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
  /// The sizes and states of the survey that `shards` are parts of. Flags must agree with them.
  [[nodiscard]] question::SurveyPlan plan_of(const Shards& shards) const {
    const question::Request& asked = call_.request();
    if (asked.has("rule")) shards.require("--rule", drawn_rule());
    if (asked.has("solid")) shards.require("--solid", "on");
    if (asked.has("states")) shards.require("--states", std::to_string(request_.states));
    if (asked.has("wrap")) shards.require("--wrap", asked.text("wrap"));
    const auto sizes = asked.has("board") ? asked.text("board") : shards.recorded("sizes");
    // A b-file has only one number for each size, so nothing else would show another survey's.
    if (const auto own = shards.are_bfiles() ? shards.recorded("sizes") : std::nullopt;
        own && sizes && !same_sequence(parse_survey_sizes(*own), parse_survey_sizes(*sizes))) {
      throw InputError("these b-files are of the sizes " + *own + ", and not " + *sizes);
    }
    if (!sizes) {
      throw InputError("these files have no record of their survey's sizes; give " +
                       mention("board") + " before " + mention("merge"));
    }
    question::Request whole("survey", {question::kJson});  // a record names no files
    try {
      whole.set("board", *sizes);
      whole.set("states", shards.recorded("--states").value_or(std::to_string(request_.states)));
      for (const char* name : {"rule", "wrap"}) {
        if (const auto recorded = shards.recorded(as_flag(name))) whole.set(name, *recorded);
      }
      return std::get<question::SurveyPlan>(Question(whole).answer());
    } catch (const Error& error) {
      throw_with("in the shards' records: ", error);
    }
  }

  /// What a b-file or a picture shows, where a flag or the shards say.
  [[nodiscard]] std::optional<Value> chosen_value() const {
    std::optional<Value> chosen;
    if (call_.has("fewest")) chosen = Value::kFewest;
    if (const auto index = call_.request().choice("value")) chosen = static_cast<Value>(*index);
    if (!shards_) return chosen;
    const bool bfiles = shards_->are_bfiles();
    if (chosen && bfiles) shards_->require("--value", std::string(name_of(*chosen)));
    if (chosen) return chosen;
    const auto recorded = bfiles ? shards_->recorded("--value") : shards_->if_agreed("--value");
    for (const Value value : {Value::kCount, Value::kFewest}) {
      if (recorded == name_of(value)) return value;
    }
    if (bfiles && !recorded) {
      throw InputError("a b-file does not say what its terms are; give " + mention("value"));
    }
    return std::nullopt;
  }

  void read_layout(bool prime) {
    const Format format = call_.format();
    const bool from_bfiles = shards_ && shards_->are_bfiles();
    if (format == Format::kJson || format == Format::kPng) {
      call_.request().refuse("format", format == Format::kPng ? "with a picture" : "with JSON");
      layout_.view = format == Format::kPng ? View::kPicture : View::kJson;
    } else {
      layout_.view =
          static_cast<View>(call_.request().choice("format").value_or(from_bfiles ? 1 : 0));
    }
    const bool one_value = layout_.view == View::kBfile || layout_.view == View::kPicture;
    if (from_bfiles && (!one_value || call_.json())) {
      throw InputError(
          "b-files hold one value alone, so they merge only into a b-file or a picture");
    }
    layout_.value = chosen_value().value_or(prime || !one_value ? Value::kNullity : Value::kCount);
    layout_.consecutive = layout_.view == View::kBfile && request_.shards == 1;
    if (one_value && layout_.value != Value::kFewest) {
      call_.request().refuse("fewest", "where --value shows another value alone");
    }
    layout_.columns = {request_.fewest, layout_.value == Value::kCount, request_.solid};
    if ((layout_.view == View::kBfile || from_bfiles) && !is_sequence(request_.sizes)) {
      throw InputError("a b-file has one index: survey squares, or fix one side, as in 7x1..500");
    }
    if (prime || layout_.value != Value::kNullity) return;
    const std::string fact = fmt::format(
        "there is no nullity with {} states, which is not a prime; --value count gives the counts",
        request_.states);
    if (one_value) throw InputError(fact);
    complain(fact);
  }

  [[nodiscard]] std::string drawn_rule() const {
    const auto* stencil = std::get_if<Stencil>(&request_.rule);
    if (stencil == nullptr) return "cross";
    if (stencil->alternates) return "triangle";
    std::string rule;
    write_board(stencil->weights, Format::kLine, [&](std::string_view bytes) { rule += bytes; });
    rule.pop_back();
    return rule;
  }

  /// All that decides the result, however it was typed. Unfinished surveys hold these lines, and
  /// so do the records of shards.
  [[nodiscard]] std::vector<std::string> deciding_flags() const {
    return {"sizes " + describe(request_.sizes),
            "--rule " + drawn_rule(),
            fmt::format("--states {}", request_.states),
            fmt::format("--wrap {}", call_.request().text("wrap")),
            fmt::format("--shard {}/{}", request_.shard + 1, request_.shards),
            request_.fewest ? fmt::format("--fewest --time-limit {}", options_.time_limit)
                            : "no --fewest",
            options_.method.empty() ? "no --method" : "--method " + options_.method,
            fmt::format("--format {}", kViews[static_cast<std::size_t>(layout_.view)]),
            fmt::format("--value {}", name_of(layout_.value))};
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

  /// Gives `take` the rows of `part`, as far as they will be shown.
  void compute(const Survey& part, const std::function<void(std::span<const SurveyRow>)>& take) {
    const Terms terms{request_.sizes, layout_.value};
    const auto is_last = [&](const SurveyRow& row) {
      return layout_.consecutive && !call_.json() && !terms.known(row);
    };
    const auto take_shown = [&](std::span<const SurveyRow> rows) {
      const auto last = std::ranges::find_if(rows, is_last);
      const std::span shown(rows.begin(), last == rows.end() ? last : last + 1);
      take(shown);
      note_unproved(shown);
      if (last != rows.end()) throw BfileStopped();
    };
    try {
      stream_survey(part, take_shown, options_);
    } catch (const BfileStopped&) {
      return;
    }
  }

  void stream() {
    Output& out = call_.out();
    std::optional<TableWriter> writer;  // nothing is printed for a survey that is refused at once
    const auto take = [&](std::span<const SurveyRow> rows) {
      if (!writer) writer.emplace(request_.sizes, layout_, out, options_);
      for (const SurveyRow& row : rows) writer->add(row);
      out.flush();
    };
    compute(request_, take);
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
    compute(rest, [&](std::span<const SurveyRow> rows) { journal.append(rows); });
    show_files({Source::file(journal.path())});
    call_.standard_output().flush();
    call_.out().commit();
    if (call_.has("shard") && layout_.view != View::kPicture) {
      std::vector<std::string> lines = deciding_flags();
      lines.emplace_back(request_.solid ? "--solid on" : "--solid off");
      lines.push_back("title" + typed_flags({"solid", "rule", "states", "wrap"}));
      ShardRecord(file, std::move(lines)).write(options_);
    }
    journal.give_way_to(file);
  }

  void merge(const Shards& shards) {
    const Terms terms{request_.sizes, layout_.value};
    if (shards.are_bfiles()) terms_read_ = terms;
    // Nothing is written until every file has been checked.
    TableReader check(request_, shards.sources(), terms_read_, options_);
    const Columns held = check.columns();
    if (layout_.columns.fewest && !held.fewest) {
      throw InputError("these tables have no column 'fewest'; survey with --fewest");
    }
    if (layout_.columns.count && !held.count) {
      throw InputError("these tables have no column 'count'; survey with --value count");
    }
    if (request_.solid && !held.layers && !terms_read_)
      throw InputError("these tables have no column 'layers', and so are not of --solid");
    const bool needs_nullity = layout_.value == Value::kNullity &&
                               (layout_.view == View::kBfile || layout_.view == View::kPicture);
    while (const std::optional<SurveyRow> row = check.next()) {
      if (needs_nullity && !row->count.nullity) {
        throw InputError("these tables have no nullities; choose another --value");
      }
      if (terms_read_ && layout_.consecutive && !terms.known(*row)) break;
    }
    // One table alone is mixed with nothing, unless flags say what it is.
    if (shards.sources().size() > 1 || call_.has("rule") || call_.has("states") ||
        call_.has("wrap")) {
      Survey whole = request_;
      whole.solid = whole.solid || shards.recorded("--solid") == "on";
      for (const Source& table : shards.unrecorded())
        spot_check(table, whole, terms_read_, options_);
    }
    layout_.columns = held;
    show_files(shards.sources());
  }

  void show_files(const std::vector<Source>& sources) {
    show([&] {
      return [reader = std::make_shared<TableReader>(request_, sources, terms_read_, options_)] {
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
      for (std::optional<SurveyRow> row; !writer.stopped() && (row = next());) writer.add(*row);
      writer.finish();
    });
  }

  /// Those of `names` that were given, on one line, each after a space.
  [[nodiscard]] std::string typed_flags(std::initializer_list<const char*> names) const {
    std::string text;
    const question::Request& asked = call_.request();
    for (const char* name : names) {
      if (!asked.has(name)) continue;
      const auto number = asked.number(name);
      text += " " + as_flag(name, number ? std::to_string(*number) : asked.text(name));
    }
    std::ranges::replace(text, '\n', '/');
    return text;
  }

  [[nodiscard]] std::string title() const {
    const auto recorded = shards_ ? shards_->if_agreed("title") : std::nullopt;
    const std::string start = "survey " + describe(request_.sizes);
    if (!recorded) return start + typed_flags({"solid", "rule", "states", "wrap", "shard"});
    return recorded->empty() ? start : start + " " + *recorded;
  }

  Call& call_;
  const Options& options_;
  Survey request_;
  Layout layout_;
  std::optional<Shards> shards_;
  std::optional<Terms> terms_read_;  // where the shards are b-files
};

Status run_survey(Call& call) {
  const auto plan = std::get<question::SurveyPlan>(call.read_question().answer());
  SurveyCall(call, plan).run();
  call.standard_output().flush();
  if (plan.guesses && !call.json()) say(words_for(plan.law));
  return kAnswered;
}

}  // namespace

Command survey_command() {
  return {
      .name = "survey",
      .summary = "Tabulate the all-lit board over many sizes",
      .details =
          "Prints CSV with the header rows,cols,nullity,solvable, and with --solid layers "
          "before those.\n"
          "With -o FILE, the rows gather in FILE.partial until the last is known, so that "
          "a run that is killed loses only the sizes that it was working on. A shard then "
          "records its flags in FILE.flags, so that --merge needs none of them again.",
      .formats = {Format::kCsv, Format::kText, Format::kJson, Format::kPng},
      .examples = {{"xorboard survey 1..25000 --format bfile", "The OEIS's sequence A159257."},
                   {"xorboard survey 1..150x1..150 --rule knight -o knight.png", "A heat map."},
                   {"xorboard survey 1..1e6 --shard 3/8 --resume -o 3.csv",
                    "One part of a long run, from wherever it stopped."},
                   {"xorboard survey --merge *.csv -o all.png", "A heat map of all the parts."}},
      .run = run_survey};
}

}  // namespace xorboard::cli
