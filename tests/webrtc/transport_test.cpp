// The WebRTC listener on loopback, with a clock that the test moves.
#include <list>

#include "base/rng.h"
#include "sync/net/webrtc/callers.h"
#include "sync/net/webrtc/webrtc_transport.h"
#include "tests/sync/vocabulary.h"
#include "tools/bench/links/page.h"

namespace mythtrail::test {
namespace {

using bench::Page;
using Kind = Transport::Event::Kind;
using Message = DataChannel::Message;

class WebRtc : public ::testing::Test {
 protected:
  WebRtc() { listen({.lines = 200}); }
  // A goodbye that nobody answers ends only by the clock.
  ~WebRtc() override { now += 1s; }

  void listen(TransportOptions options) {
    if (!options.listen) options.listen = must(Address::resolve("127.0.0.1:0"));
    listener.reset();
    listener = must(open_webrtc_transport(options, certificate, [this] { return now; }));
  }

  void work() {
    for (Page& page : pages) page.work();
    listener->wait({}, 1ms);
    std::ranges::move(listener->receive(), std::back_inserter(events));
  }

  void until(const std::function<bool()>& done) {
    for (const auto deadline = std::chrono::steady_clock::now() + 60s; !done(); work()) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
    }
  }

  Transport::Event next_event() {
    until([&] { return !events.empty(); });
    Transport::Event first = std::move(events.front());
    events.pop_front();
    return first;
  }

  Page& dial(std::string_view from = "127.0.0.1") {
    return pages.emplace_back(listener->address(), certificate.key(), must(Address::resolve(from)).host);
  }

  Line answer(Page& page) {
    const Transport::Event event = next_event();
    EXPECT_EQ(event.kind, Kind::called);
    until([&] { return page.is_open(); });
    return event.line;
  }

  Message last_word(Page& page) {
    until([&] { return !page.messages.empty() && page.messages.back().is_text; });
    return page.messages.back();
  }

  // One check of a page that does no more. Returns whether it was given consent.
  bool knock(std::string_view from) {
    Page page(listener->address(), certificate.key(), must(Address::resolve(from)).host);
    page.check();
    work();
    return page.socket->receive().has_value();
  }

  const Certificate certificate = must(Certificate::make());
  Instant now;
  std::unique_ptr<Transport> listener;
  std::list<Page> pages;
  std::deque<Transport::Event> events;
};

TEST_F(WebRtc, PacketsArriveWholeAndInOrderBothWaysThroughLoss) {
  Page& page = dial();
  page.loses = [rng = Rng(7)]() mutable { return rng.one_in(20); };
  const Line line = answer(page);
  EXPECT_EQ(listener->address_of(line), page.socket->address());

  std::vector<Message> sent;
  for (const std::size_t size : {1, 0, 65'536, 1200, 65'536, 16'384}) {
    page.channel->send(sent.emplace_back(Message{noise(size, sent.size())}));
    listener->send(line, sent.back().bytes);
  }
  for (const Message& message : sent) EXPECT_TRUE(next_event().packet == message.bytes);
  until([&] { return page.messages.size() == sent.size(); });
  EXPECT_TRUE(page.messages == sent);
}

TEST_F(WebRtc, WithoutTheSecretNothingIsAnswered) {
  WebRtcKey guess = certificate.key();
  guess.secret.bytes[15] ^= 1;
  Page& page = pages.emplace_back(listener->address(), guess);
  for (int i = 0; i < 10; ++i) work();
  page.consents = 1;  // It goes on to the handshake regardless.
  for (int i = 0; i < 2000; ++i) {
    page.socket->send(page.path, static_cast<char>(i % 64) + noise(2 * i, i));
    if (i % 20 == 0) work();
  }
  EXPECT_GT(listener->traffic().bytes_received, 1'000'000U);
  EXPECT_EQ(listener->traffic().bytes_sent, 0U);
  EXPECT_THAT(events, IsEmpty());
}

TEST_F(WebRtc, ForgedDatagramsDoNotDisturbALine) {
  Page& page = dial();
  answer(page);
  for (int i = 0; i < 1000; ++i) {
    const Bytes header{static_cast<char>(20 + i % 4), '\xFE', '\xFD', 0, static_cast<char>(i % 3)};
    page.socket->send(page.path, header + noise(6, i) + Bytes{0, 64} + noise(64, i));
    if (i % 20 == 0) work();
  }
  page.channel->send({"still here"});
  EXPECT_EQ(next_event().packet, "still here");
}

TEST_F(WebRtc, AFloodOfCallsIsBoundedForEachAddressAndInAllAndPasses) {
  const auto consents = [&](std::string_view from) {
    std::size_t count = 0;
    for (int i = 0; i < 100; ++i) count += knock(from) ? 1 : 0;
    return count;
  };
  EXPECT_EQ(consents("127.0.0.2"), Callers::most_without_line_per_address);
  Page& pupil = dial();
  const Line line = answer(pupil);
  EXPECT_EQ(consents("127.0.0.3") + consents("127.0.0.4"),
            Callers::most_without_line - Callers::most_without_line_per_address);
  EXPECT_TRUE(listener->is_ready(line));

  now += 11s;
  work();
  EXPECT_TRUE(knock("127.0.0.2"));
  EXPECT_THAT(events, IsEmpty());
}

TEST_F(WebRtc, ACallerPastALimitIsToldWhy) {
  listen({.lines = 3, .lines_per_address = 2});
  for (int i = 0; i < 2; ++i) listener->trust(answer(dial()));
  EXPECT_EQ(last_word(dial()).bytes, "full");
  answer(dial("127.0.0.2"));
  EXPECT_EQ(last_word(dial("127.0.0.3")).bytes, "full");
  EXPECT_THAT(events, IsEmpty());
}

TEST_F(WebRtc, OneAddressHasOnlySoManyUnfinishedHandshakes) {
  Line line{};
  for (std::size_t i = 0; i < limits::handshakes_per_address; ++i) line = answer(dial());
  EXPECT_EQ(last_word(dial()).bytes, "turned-away");
  listener->trust(line);
  answer(dial());
}

TEST_F(WebRtc, AnOversizedMessageEndsTheLine) {
  Page& page = dial();
  answer(page);
  page.channel->send({noise(SctpAssociation::largest_message + 1)});
  EXPECT_EQ(next_event().kind, Kind::lost);
  until([&] { return page.has_ended(); });
}

TEST_F(WebRtc, APageThatDoesNotReadIsSentOnlyWhatTheBuffersHold) {
  const Line line = answer(dial());
  std::size_t taken = 0;
  for (; listener->is_ready(line) && taken < 10 * limits::mib; taken += limits::packet_bytes) {
    listener->send(line, noise(limits::packet_bytes));
    listener->receive();
  }
  EXPECT_LE(taken, 3 * limits::packet_bytes);
  until([&] { return listener->is_ready(line); });
}

TEST_F(WebRtc, EitherSideHangsUpAfterWhatItSent) {
  Page& first = dial();
  const Line line = answer(first);
  listener->send(line, noise(60'000));
  listener->hang_up(line);
  EXPECT_TRUE(listener->is_hanging_up());
  EXPECT_EQ(last_word(first).bytes, "bye");
  EXPECT_TRUE(first.messages.front().bytes == noise(60'000));
  first.channel->close();
  until([&] { return !listener->is_hanging_up(); });

  Page& second = dial();
  EXPECT_EQ(answer(second), line);
  second.channel->send({"last"});
  second.channel->send({"bye", true});
  EXPECT_EQ(next_event().packet, "last");
  EXPECT_EQ(next_event().kind, Kind::hung_up);
  until([&] { return second.has_ended(); });
}

TEST_F(WebRtc, ASilentPageIsLostAndThenRefused) {
  Page& page = dial();
  answer(page);
  for (int i = 0; i < 3; ++i) {
    now += 15s;
    page.check();
    work();
  }
  EXPECT_THAT(events, IsEmpty());

  page.loses = [] { return true; };
  work();
  now += 21s;
  EXPECT_EQ(next_event().kind, Kind::lost);
  page.loses = [] { return false; };
  page.check();
  until([&] { return page.refusals > 0; });
}

TEST_F(WebRtc, ALineFollowsItsPageButKeepsTheAddressThatWasProved) {
  Page& page = dial();
  const Line line = answer(page);
  const Address proved = page.socket->address();
  page.move();
  page.channel->send({"moved"});
  EXPECT_EQ(next_event().packet, "moved");
  listener->send(line, "followed");
  until([&] { return !page.messages.empty(); });
  EXPECT_EQ(listener->address_of(line), proved);
}

TEST_F(WebRtc, APageFromBeforeARestartIsRefusedAndCanDialAgain) {
  Page& page = dial();
  answer(page);
  page.loses = [] { return true; };  // As if the listener had crashed, with no word.
  listen({.listen = listener->address()});
  work();
  page.loses = [] { return false; };
  page.channel->send({"anyone there?"});
  until([&] {
    page.check();
    return page.refusals > 0;
  });
  EXPECT_THAT(events, IsEmpty());
  answer(dial());
}

TEST_F(WebRtc, ManyPagesComeAndGo) {
  for (int i = 0; i < 150; ++i) {
    Page& page = dial();
    EXPECT_EQ(answer(page), Line{0});
    page.channel->close();
    ASSERT_EQ(next_event().kind, Kind::lost);
    pages.clear();
  }
}

}  // namespace
}  // namespace mythtrail::test
