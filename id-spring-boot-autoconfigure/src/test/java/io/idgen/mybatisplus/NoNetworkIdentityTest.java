package io.idgen.mybatisplus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mockConstruction;
import static org.mockito.Mockito.mockStatic;

import cn.hutool.core.net.NetUtil;
import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.baomidou.mybatisplus.core.toolkit.NetUtils;
import com.baomidou.mybatisplus.core.toolkit.Sequence;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.idgen.testing.Apps;
import java.net.InetAddress;
import java.net.NetworkInterface;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.Test;
import org.mockito.MockedConstruction;
import org.mockito.MockedStatic;

/** Looking up the host's name or scanning its network cards can stall a start for many seconds. */
class NoNetworkIdentityTest {

  @Test
  void ourCodeNeverAsks() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(InetAddress.class, NetworkInterface.class)
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("-tests.jar"))
                .importPackages("io.idgen"));
  }

  @Test
  void norDoTheLibrariesOnOurBehalf() {
    try (MockedConstruction<NetUtils> scanners = mockConstruction(NetUtils.class);
        MockedConstruction<Sequence> guessers = mockConstruction(Sequence.class);
        MockedStatic<NetUtil> hutool = mockStatic(NetUtil.class)) {
      Rows.withMybatisPlus(Apps.inMemory())
          .run(context ->
              assertThat(Rows.insertItem(context.getBean(SqlSessionFactory.class)))
                  .isLessThan(IdWorker.getId())
                  .isLessThan(IdUtil.getSnowflakeNextId()));

      assertThat(scanners.constructed()).isEmpty();
      assertThat(guessers.constructed()).isEmpty();
      hutool.verifyNoInteractions();
    }
  }
}
