#include "sync/net/webrtc/certificate.h"

#include <openssl/err.h>
#include <openssl/pem.h>

#include "sync/crypto/primitives.h"
#include "sync/system/private_files.h"

namespace mythtrail::sync {

Result<Certificate> Certificate::make() {
  Certificate made;
  made.private_key_.reset(EVP_EC_gen("P-256"));
  made.x509_.reset(X509_new());
  X509* const x509 = made.x509();
  // The dates are fixed, since a device that is never online may have any time on its clock.
  const bool done =
      made.private_key_ && x509 != nullptr && X509_set_version(x509, X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notBefore(x509), "20000101000000Z") == 1 &&
      ASN1_TIME_set_string_X509(X509_getm_notAfter(x509), "99991231235959Z") == 1 &&
      X509_NAME_add_entry_by_txt(X509_get_subject_name(x509), "CN", MBSTRING_ASC,
                                 reinterpret_cast<const unsigned char*>("WebRTC"), -1, -1, 0) == 1 &&
      X509_set_issuer_name(x509, X509_get_subject_name(x509)) == 1 &&
      X509_set_pubkey(x509, made.private_key()) == 1 && X509_sign(x509, made.private_key(), EVP_sha256()) > 0;
  if (!done) return openssl_failure();
  return made;
}

Result<Certificate> Certificate::kept_in(const std::filesystem::path& file) {
  if (std::optional<Certificate> kept = read(file)) return std::move(*kept);
  MT_ASSIGN(Certificate made, make());
  made.write(file);
  return made;
}

WebRtcKey Certificate::key() const {
  WebRtcKey key;
  unsigned char* encoded = nullptr;
  const int size = i2d_PrivateKey(private_key(), &encoded);
  MT_CHECK(size > 0 && X509_digest(x509(), EVP_sha256(), key.fingerprint.bytes.data(), nullptr) == 1);
  const auto digest = hash_for("secret of WebRTC", {ByteView(reinterpret_cast<const char*>(encoded), size)});
  OPENSSL_clear_free(encoded, size);
  key.secret = *WebRtcKey::Secret::from(digest.view().substr(0, WebRtcKey::Secret::size));
  return key;
}

std::optional<Certificate> Certificate::read(const std::filesystem::path& file) {
  // Without this, OpenSSL would ask on the terminal if the key had a password.
  pem_password_cb* const no_password = [](char*, int, int, void*) { return -1; };
  Certificate kept;
  if (const OpenSslPointer<BIO> in{BIO_new_file(file.string().c_str(), "rb")}) {
    kept.x509_.reset(PEM_read_bio_X509(in.get(), nullptr, no_password, nullptr));
    kept.private_key_.reset(PEM_read_bio_PrivateKey(in.get(), nullptr, no_password, nullptr));
  }
  const bool is_whole = kept.x509_ && kept.private_key_ && X509_verify(kept.x509(), kept.private_key()) == 1;
  ERR_clear_error();
  return is_whole ? std::optional(std::move(kept)) : std::nullopt;
}

void Certificate::write(const std::filesystem::path& file) const {
  const OpenSslPointer<BIO> out(BIO_new(BIO_s_mem()));
  if (out && PEM_write_bio_X509(out.get(), x509()) == 1 &&
      PEM_write_bio_PrivateKey(out.get(), private_key(), nullptr, nullptr, 0, nullptr, nullptr) == 1) {
    char* text = nullptr;
    const std::size_t size = BIO_get_mem_data(out.get(), &text);
    write_private_file(file, ByteView(text, size));
  }
  ERR_clear_error();
}

tl::unexpected<Error> openssl_failure() {
  const char* const reason = ERR_reason_error_string(ERR_peek_last_error());
  ERR_clear_error();
  return fail(ErrorCode::io, "OpenSSL cannot set up links to browsers ({}). Check its installation.",
              reason != nullptr ? reason : "?");
}

}  // namespace mythtrail::sync
