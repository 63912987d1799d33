#include "client/screens/play/group/transfer_view.h"

#include "client/ui/widgets.h"

namespace mythtrail::screens {

void draw_transfer(ui::Frame& frame, Rect& column, const sync::Transfer& transfer,
                   const paint::TextStyle& style) {
  ui::meter(frame, column.cut_top(frame.pick(22, 18), 8),
            static_cast<double>(transfer.bytes_done) / static_cast<double>(transfer.bytes), theme::blue);
  frame.paragraph(device::amount_in_words(transfer), column, style, 2);
  // The line is there from the start, so that nothing below it moves.
  frame.paragraph(transfer.time_left ? device::time_left_in_words(transfer) : tr("One moment…"), column,
                  style, 12);
}

}  // namespace mythtrail::screens
