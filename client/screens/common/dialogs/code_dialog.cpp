#include "client/screens/common/dialogs/code_dialog.h"

#include "base/addresses.h"
#include "client/paint/qr/qr_reader.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/look.h"
#include "client/screens/common/viewfinder.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {
namespace {

// Not the source of the crowd games, which may well be a film.
const device::Setting<std::string> scanning_camera{"scanning-camera", ""};

class CodeDialog final : public ui::Screen {
 public:
  CodeDialog(App& app, ui::Question question, CodeTaker take, bool typed)
      : app_(app), question_(std::move(question)), take_(std::move(take)), typed_(typed) {}

  [[nodiscard]] std::string id() const override { return "scanner"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    if (camera_) watch(frame);
    const double view_height = !camera_ ? 0 : typed_ ? 230 : 300;
    Rect room = ui::dialog_box(
        frame, {600, 200 + view_height + (typed_ ? 70 : 0) + (fault_.empty() ? 0 : 60)}, question_.title);
    frame.text(question_.text, room.cut_top(40, 8), look::centred(look::body));
    if (camera_) {
      const Rect view = room.cut_top(view_height - 10, 10);
      ui::panel(frame, view, paint::Panel::navy);
      frame.symbol(Symbol::qr, view.centre(), 90, theme::mist.alpha(0.3));
      camera_->draw(frame, view.inset(8), false);
    }
    if (typed_)
      entry_.draw(frame, room.cut_top(56, 14),
                  {.id = "entry", .on_enter = [this] { offer({entry_.text()}); }});

    Rect ways = room.cut_top(56, 10);
    const Rect gear = ways.cut_right(52, 14).middle({52, 52});
    ui::button(frame, ways.column(0, 2, 14),
               {"scan-camera", tr("Camera"), Symbol::camera, camera_ ? Tone::green : Tone::paper},
               [this] { camera_ ? camera_.reset() : start_camera(); });
    ui::button(frame, ways.column(1, 2, 14), {"scan-picture", tr("Picture"), Symbol::picture, Tone::paper},
               [this] { choose_picture(); });
    ui::button(frame, gear, {.id = "choose-camera", .symbol = Symbol::gear, .tone = Tone::navy},
               [this] { choose_camera(); });

    const Rect buttons = room.cut_bottom(60, 8);
    frame.text(fault_, room, look::centred(look::fault));
    ui::button(frame, typed_ ? buttons.column(0, 2, 24) : buttons.middle({220, 60}),
               {"no", tr("Cancel"), Symbol::none, Tone::navy}, [this] { app_.stage.pop(); });
    if (typed_)
      ui::button(frame, buttons.column(1, 2, 24), {"yes", question_.yes}, [this] { offer({entry_.text()}); });
  }

 private:
  void start_camera() {
    const auto source =
        device::Settings(app_.device).get(scanning_camera).and_then([](const std::string& name) {
          return ports::VideoSource::parse(name.empty() ? "camera" : name);
        });
    fault_ = source ? "" : source.error().message;
    last_seen_.clear();
    if (source)
      camera_.emplace(app_.ports.camera, ports::Watch{.source = *source, .longest_side = 1280, .loop = true});
  }

  // Frames that come while one is being searched are only shown.
  void watch(ui::Frame& frame) {
    camera_->advance(frame, [this](const ports::VideoFrame& shot) {
      if (reading_.running()) return;
      reading_ = app_.stage.start([this, picture = paint::Image(shot.width, shot.height, shot.pixels)](
                                      const std::stop_token&) -> ui::Reply {
        return [this, codes = paint::read_qr_codes(picture)] {
          if (camera_ && !codes.empty() && std::exchange(last_seen_, codes) != codes) offer(codes);
        };
      });
    });
    if (const std::optional<Error> fault = camera_->fault()) {
      fault_ = fault->message;
      camera_.reset();
    }
  }

  void choose_picture() {
    camera_.reset();
    choose_file(app_, {tr("Choose the picture"), tr("Read it")},
                [this](const ports::Path& file) {
                  reading_ = app_.stage.start([this, file](const std::stop_token&) -> ui::Reply {
                    return [this, codes = app_.ports.files.read(file, paint::max_photo_bytes)
                                              .and_then(paint::read_qr_codes_in_file)] {
                      if (codes) return offer(*codes);
                      fault_ = codes.error().message;
                    };
                  });
                });
  }

  void choose_camera() {
    camera_.reset();
    // This screen is often on a projector.
    const std::string last = device::Settings(app_.device).get(scanning_camera).value_or("");
    const bool harmless = last.find("://") == std::string::npos && without_password(last) == last;
    ui::prompt(
        app_.stage,
        {tr("Which camera?"), tr("The first is camera, the second camera:1, and so on."), tr("Use it")},
        harmless ? last : "", [this](const std::string& name) -> Result<> {
          MT_TRY(device::Settings(app_.device).set(scanning_camera, name));
          start_camera();
          return {};
        });
  }

  // A picture may show a poster's code beside the one that is meant.
  void offer(const std::vector<std::string>& codes) {
    if (!app_.stage.holds(id())) return;
    fault_.clear();
    for (const std::string& code : codes) {
      const Result<ui::Action> then = take_(code);
      if (!then && fault_.empty()) fault_ = then.error().message;
      if (!then) continue;
      app_.stage.pop_to(id());
      app_.stage.pop();
      return (*then)();
    }
  }

  App& app_;
  ui::Question question_;
  CodeTaker take_;
  bool typed_;
  ui::TextField entry_{1000};
  std::string fault_;
  std::vector<std::string> last_seen_;
  std::optional<Viewfinder> camera_;
  ui::Task reading_;
};

}  // namespace

void ask_for_code(App& app, ui::Question question, CodeTaker take) {
  app.stage.push(std::make_unique<CodeDialog>(app, std::move(question), std::move(take), true));
  app.stage.focus("entry");
}

void scan_code(App& app, ui::Question question, CodeTaker take) {
  app.stage.push(std::make_unique<CodeDialog>(app, std::move(question), std::move(take), false));
}

}  // namespace mythtrail::screens
