#include <Scene/editor/level_document.hpp>

#include <Scene/editor/items.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

namespace lumikins::editor {
namespace {

constexpr int autosave_delay_updates = 20;

/// Keeps only ASCII letters and digits, so that `name` cannot contain path syntax.
std::string make_file_stem(std::string_view name) {
    std::string stem;
    for (const char letter : name.substr(0, 48)) {
        const bool is_upper = letter >= 'A' && letter <= 'Z';
        if (is_upper || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            stem += is_upper ? letter - 'A' + 'a' : letter;
        else if (!stem.empty() && stem.back() != '-')
            stem += '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "level" : stem;
}

wick::Path find_unused_path(const wick::Path& directory, std::string_view level_name) {
    const std::string stem = make_file_stem(level_name);
    wick::Path path = directory / (stem + ".yaml");
    for (int number = 2; wick::file_exists(path); ++number)
        path = directory / (stem + '-' + std::to_string(number) + ".yaml");
    return path;
}

} // namespace

LevelDocument::LevelDocument(GameContext& game) : game_(game), autosave_(game.app.saves) {
    Level level = make_blank_level();
    level.id = generate_id();
    level.name = game.app.texts("editor.new_name");
    reset(std::move(level), {});
}

LevelDocument::~LevelDocument() {
    write_autosave();
}

void LevelDocument::open(const ChosenLevel& chosen) {
    if (chosen.number == 0) return reset(chosen.level, chosen.file);
    Level copy = chosen.level;
    copy.id = generate_id();
    for (std::string* text : {&copy.name, &copy.guide, &copy.hint})
        *text = std::string(game_.app.texts.or_plain(*text));
    reset(std::move(copy), {});
}

void LevelDocument::reset(Level level, wick::Path file) {
    level_ = saved_level_ = std::move(level);
    history_ = History(level_);
    file_ = std::move(file);
    autosaved_version_ = ++version_;
    requested_goal_ = 0;
    content_hash_.reset();
}

std::optional<LevelDocument::AutosaveEntry> LevelDocument::find_orphaned_autosave() const {
    const std::optional<DraftFile::Entry> orphan = autosave_.find_orphan();
    if (!orphan) return {};
    return AutosaveEntry{parse_level(orphan->level, "autosaved level"), *orphan};
}

void LevelDocument::restore(const AutosaveEntry& autosave) {
    reset(autosave.level, autosave.entry.file);
    saved_level_ = {};
    autosave_.adopt(autosave.entry);
}

std::uint64_t LevelDocument::get_content_hash() const {
    if (!content_hash_)
        content_hash_ = wick::Hash().add(serialize_level(history_.current())).value();
    return *content_hash_;
}

void LevelDocument::apply_edit(wick::FunctionRef<void(Level&)> edit) {
    preview_edit(edit);
    commit_preview();
}

void LevelDocument::preview_edit(wick::FunctionRef<void(Level&)> edit) {
    Level edited = history_.current();
    edit(edited);
    if (edited == level_) return;
    level_ = std::move(edited);
    ++version_;
}

void LevelDocument::commit_preview() {
    if (level_ == history_.current()) return;
    history_.push(level_);
    content_hash_.reset();
}

void LevelDocument::cancel_preview() {
    preview_edit([](Level& /*unchanged*/) {});
}

void LevelDocument::undo() {
    history_.undo();
    content_hash_.reset();
    cancel_preview();
}

void LevelDocument::redo() {
    history_.redo();
    content_hash_.reset();
    cancel_preview();
}

void LevelDocument::set_lumikin_count(int count) {
    const bool is_limited = level_.save == level_.lumikins && requested_goal_ > level_.save;
    if (!is_limited) requested_goal_ = level_.save;
    apply_edit([&](Level& level) {
        level.lumikins = count;
        level.save = std::min(requested_goal_, count);
    });
}

void LevelDocument::set_goal(int goal) {
    requested_goal_ = std::min(goal, level_.lumikins);
    apply_edit([&](Level& level) { level.save = requested_goal_; });
}

bool LevelDocument::would_overwrite() const {
    if (file_.empty() || !wick::file_exists(file_)) return false;
    try {
        return wick::read_file(file_) != serialize_level(saved_level_, get_syntax(file_));
    } catch (const wick::Error&) {
        return true; // the content is unknown
    }
}

const wick::Path& LevelDocument::save() {
    return write(level_, file_);
}

const wick::Path& LevelDocument::save_as_copy() {
    Level copy = level_;
    copy.id = generate_id(); // gives the copy separate progress
    return write(std::move(copy), {});
}

const wick::Path& LevelDocument::write(Level level, wick::Path file) {
    std::optional<wick::DirectoryLock> lock; // so that two editors cannot choose the same new name
    if (file.empty()) {
        lock.emplace(get_own_levels_directory(game_.app.saves.directory()));
        file = find_unused_path(get_own_levels_directory(game_.app.saves.directory()), level.name);
    }
    const std::string text = serialize_level(level, get_syntax(file));
    parse_level(text, wick::to_utf8(file.filename())); // throws if the file could not be reopened
    wick::write_file(file, text);

    history_.set_id(level.id);
    level_ = saved_level_ = std::move(level);
    file_ = std::move(file);
    content_hash_.reset();
    write_autosave();
    return file_;
}

void LevelDocument::discard_changes() {
    saved_level_ = level_;
    write_autosave();
}

void LevelDocument::update() {
    const bool is_pending = autosaved_version_ != version_ && level_ == history_.current();
    idle_updates_ = is_pending ? idle_updates_ + 1 : 0;
    if (idle_updates_ == autosave_delay_updates) write_autosave();
}

void LevelDocument::write_autosave() {
    autosaved_version_ = version_;
    if (has_unsaved_changes())
        autosave_.store(serialize_level(level_), file_);
    else
        autosave_.clear();
}

std::string LevelDocument::generate_id() {
    return "own-" + wick::Hash().add(game_.app.random.next(), game_.app.frame).hex();
}

} // namespace lumikins::editor
